//! A thing's name, and the article that makes it read naturally: "an owl", "water", "Yoda".

use crate::knowledge::wording::tidy;

/// Comes between a name and the words that say which thing of that name it is.
const BEFORE_WHICH: &str = ", ";

/// The word before a name in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Article {
    /// "a unicorn"
    A,
    /// "an hourglass"
    An,
    /// "the Moon"
    The,
    /// "water"
    None,
}

impl Article {
    /// Every article.
    pub const ALL: [Self; 4] = [Self::A, Self::An, Self::The, Self::None];

    /// The word with its trailing space, or nothing.
    pub fn prefix(self) -> &'static str {
        match self {
            Self::A => "a ",
            Self::An => "an ",
            Self::The => "the ",
            Self::None => "",
        }
    }
}

/// A name as somebody wrote it, with or without an article.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    text: String,
    corrected: Option<Article>,
}

impl Name {
    /// A name whose article is the one written, or else the one that English suggests.
    pub fn new(text: &str) -> Self {
        Self { text: tidy(text), corrected: None }
    }

    /// The name that has this [`Name::text`] and [`Name::corrected_article`].
    pub(crate) fn from_parts(text: String, corrected: Option<Article>) -> Self {
        Self { text, corrected }
    }

    /// The same name with this article.
    pub fn with_article(mut self, article: Article) -> Self {
        self.corrected = None;
        self.corrected = (self.article() != article).then_some(article);
        self
    }

    /// The name as it was written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The article, where it is not the one that the text alone would get.
    pub fn corrected_article(&self) -> Option<Article> {
        self.corrected
    }

    /// The name without an article.
    pub fn bare(&self) -> &str {
        split_article(&self.text).1
    }

    /// The name with a word or two that tell it from another thing of that name: "Turkey, the country".
    pub fn told_apart(&self, words: &str) -> Self {
        Self::new(&[&self.text, BEFORE_WHICH, words].concat()).with_article(self.article())
    }

    /// The name without an article, or any words that tell it apart.
    pub fn shared_part(&self) -> &str {
        self.bare().split(BEFORE_WHICH).next().unwrap_or_default()
    }

    /// The article to use.
    pub fn article(&self) -> Article {
        let written = split_article(&self.text).0;
        self.corrected.or(written).unwrap_or_else(|| natural_article(self.shared_part()))
    }

    /// The name as it stands in a sentence.
    pub fn phrase(&self) -> String {
        [self.article().prefix(), self.bare()].concat()
    }
}

pub(in crate::knowledge) fn split_article(text: &str) -> (Option<Article>, &str) {
    let written = [Article::A, Article::An, Article::The].into_iter().find_map(|article| {
        let (start, rest) = text.split_at_checked(article.prefix().len())?;
        (start.eq_ignore_ascii_case(article.prefix()) && !rest.is_empty()).then_some((Some(article), rest))
    });
    written.unwrap_or((None, text))
}

/// Nouns that are not counted, and plurals without an s.
const UNCOUNTED: &str = "air bacon beef blood bread broccoli butter cattle cereal chalk cheese chess children \
    chocolate clay coal coffee concrete corn cotton cream dice dirt dust electricity feet fire flour fog food \
    furniture garlic geese glue gold grass gravity hair happiness hay homework honey ice ink jam juice ketchup \
    lava leather lemonade lettuce lightning love meat men mice milk money moss mud music oil oxygen paint paper \
    pasta people plankton plastic popcorn pork rain rice salt sand seaweed shampoo silk silver smoke snow soap \
    soccer soup spaghetti spinach steam steel sugar sushi tea teeth tennis thunder time toast toothpaste water \
    wheat wind wine women wood wool yoghurt yogurt";

/// Singular nouns that end like plurals.
const SINGULAR_IN_S: &str = "abs atlas canvas gas lens rhinoceros series species thermos triceratops";

/// First words that do an article's job.
const DETERMINERS: &str = "anything everything he her his i it me mr mrs my nobody nothing our she some somebody \
    someone something that their this you your";

/// Beginnings whose sound belies their letter, and which `in_definite` knows only in whole words.
const BY_SOUND: [(&str, Article); 8] = [
    ("hour", Article::An),
    ("heir", Article::An),
    ("honest", Article::An),
    ("eu", Article::A),
    ("ewe", Article::A),
    ("uku", Article::A),
    ("unicy", Article::A),
    ("uaka", Article::A),
];

fn natural_article(name: &str) -> Article {
    let lower = name.to_lowercase();
    let listed = |list: &str, word: &str| list.split(' ').any(|entry| entry == word);
    let first_word = name.split([' ', '-']).next().unwrap_or(name);
    // In "bag of chips" the noun that matters comes before "of".
    let head = lower.split(" of ").next().and_then(|phrase| phrase.rsplit(' ').next()).unwrap_or(&lower);

    let is_latin = name.starts_with(|c: char| c.is_alphanumeric() && c < '\u{250}');
    let is_initials = first_word.len() > 1 && first_word.chars().all(|c| c.is_ascii_uppercase());
    let is_proper =
        !is_initials && name.rsplit(' ').next().is_some_and(|word| word.starts_with(char::is_uppercase));
    let is_plural = head.ends_with('s')
        && !["ss", "us", "is"].iter().any(|ending| head.ends_with(ending))
        && !listed(SINGULAR_IN_S, head);
    let is_determined =
        listed(DETERMINERS, &first_word.to_lowercase()) || name.chars().all(|c| c.is_numeric());
    if !is_latin || is_proper || is_plural || is_determined || listed(UNCOUNTED, head) {
        return Article::None;
    }

    if let Some(&(_, article)) = BY_SOUND.iter().find(|(start, _)| lower.starts_with(start)) {
        return article;
    }
    let starts_with_vowel = if first_word.is_ascii() {
        in_definite::is_an(first_word) == in_definite::Is::An
    } else {
        lower.starts_with(|c| "aeiouàáâäåæèéêëìíîïòóôöøùúûü".contains(c))
    };
    if starts_with_vowel { Article::An } else { Article::A }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_get_their_natural_article() {
        let phrases = "an owl, a unicorn, an hourglass, a ewe, a ukulele, a UFO, an MRI scanner, an éclair, \
            an octopus, a walrus, a praying mantis, a glass, a triceratops, a Siberian husky, a bag of chips, \
            an x-ray, a water buffalo, an 8-ball, Yoda, Harry Potter, water, scissors, orange juice, my cat, \
            nothing, 42, חתול, 猫, 🐈";
        for phrase in phrases.split(", ") {
            assert_eq!(Name::new(split_article(phrase).1).phrase(), phrase);
        }
    }

    #[test]
    fn a_written_article_is_kept() {
        let name = Name::new("A Ferrari");
        assert_eq!((name.text(), name.bare(), name.phrase().as_str()), ("A Ferrari", "Ferrari", "a Ferrari"));
    }

    #[test]
    fn words_that_tell_a_name_apart_leave_its_article_alone() {
        assert_eq!(Name::new("Turkey").told_apart("the country").phrase(), "Turkey, the country");
        assert_eq!(Name::new("bat, for games").phrase(), "a bat, for games");
    }

    #[test]
    fn only_a_real_correction_is_stored() {
        assert_eq!(Name::new("Moon").with_article(Article::The).phrase(), "the Moon");
        assert_eq!(Name::new("owl").with_article(Article::An), Name::new("owl"));
    }
}
