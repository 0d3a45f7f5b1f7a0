//! Whether words before a colon are surely an answer's label, as “Windows” may be and “Warning” seldom is.

const ANSWERS: &str = "not yet|not sure|not really|not at all|not always|not any more|never|always|sometimes|\
                       maybe|unsure|don t know|i don t know|none|neither|both|otherwise|else";
const OPEN_STARTS: &str = "which|what|how|where|who|whose|when|why";
const YES_OR_NO_STARTS: &str = "is|are|was|were|do|does|did|has|have|can|could|will|would|should";

/// `question` is the line that the label would answer.
pub(super) fn is_surely_meant(label: &str, question: &str) -> bool {
    let (label, question) = (label.to_lowercase(), question.to_lowercase());
    let asks = |word| words(&question).contains(&word);
    let label = words(&label);
    // “Is it wet or hot?” takes yes or no too, so the label must be one of the choices.
    let is_choice = asks("or") && label.last().is_some_and(|word| asks(word));
    is_among(ANSWERS, &label.join(" ")) || is_choice || is_open(&question)
}

/// The last clause that asks decides, as in “When you press it, does it start?”.
fn is_open(question: &str) -> bool {
    let mut starts =
        question.rsplit([',', '.', ':', ';']).filter_map(|clause| words(clause).first().copied());
    let start = starts.find(|word| is_among(OPEN_STARTS, word) || is_among(YES_OR_NO_STARTS, word));
    start.is_some_and(|word| is_among(OPEN_STARTS, word))
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

fn is_among(list: &str, words: &str) -> bool {
    list.split('|').any(|it| it == words)
}
