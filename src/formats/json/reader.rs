//! Reading Twigged's JSON into a draft, with the line of whatever is wrong.

use super::document::Value;
use super::{ANSWERS, ARTICLES, BRANCHES, KINDS, TYPE, VERSION};
use crate::formats::error::{ReadError, quoted};
use crate::knowledge::{
    Contrast, Draft, Facts, Flaw, GameId, GameRecord, Kind, Knowledge, Labels, Leaf, Name, Question,
    QuestionId, Resident, Tally, Thing, ThingId, Traits, limits,
};
use crate::tree::{Node, Place, PreorderBuilder};

/// The questions that all `others_up_to` may span. The writer leaves at most half of them without a tally.
const MOST_OTHERS: usize = 2 * limits::FACTS;

type Read<T> = Result<T, ReadError>;

/// What stands at a place, unless it is unfinished.
type Content = Option<Node<QuestionId, Leaf>>;

pub(crate) fn read_tree(root: Value) -> Read<Knowledge> {
    check_header(root, TYPE)?;
    let [_, _, _, title, kind, introduction, questions, things, tree, games] = root.fields([
        "$schema",
        "type",
        "version",
        "title",
        "kind",
        "introduction",
        "questions",
        "things",
        "tree",
        "games",
    ])?;
    let kind = word(root.needs("kind", kind)?, &KINDS)?;
    let has_lists = kind == Kind::Guessing && questions.and(things).is_some();
    let mut reader = Reader {
        draft: Draft::new(kind, &text_or_blank(title)?),
        kind,
        question_ids: Vec::new(),
        has_lists,
        others: Default::default(),
        others_read: 0,
    };
    if let Some(introduction) = introduction {
        reader.draft.set_introduction(&introduction.text()?).map_err(|flaw| introduction.error(flaw))?;
    }
    for_each(questions, &mut |question| reader.list_question(question))?;
    for_each(things, &mut |thing| reader.list_thing(thing))?;
    reader.read_shape(root.needs("tree", tree)?)?;
    for_each(games, &mut |game| reader.add_game(game))?;
    Ok(reader.draft.finish()?)
}

/// Checks the type and version before anything else, since a newer version may differ in any way.
pub(crate) fn check_header(root: Value, expected: &str) -> Read<()> {
    let entries = root.entries()?;
    let field = |key| root.needs(key, entries.iter().find(|entry| entry.0 == key).map(|entry| entry.1));
    if field("type")?.text()? != expected {
        return Err(field("type")?.expected(&format!("the type “{expected}”")));
    }
    let version = field("version")?;
    match version.number(u32::MAX)? {
        0 => Err(version.expected("a version from 1 up")),
        1..=VERSION => Ok(()),
        newer => Err(version.error(format!(
            "this file is version {newer}, from a newer Twigged. This one reads up to version {VERSION}, so update it"
        ))),
    }
}

struct Reader {
    draft: Draft,
    kind: Kind,
    /// By the ids that the file gives them.
    question_ids: Vec<Option<QuestionId>>,
    /// Whether the file lists its questions and things, so that the tree may name no others.
    has_lists: bool,
    /// The latest `others_up_to` with its tally, and the facts that it stands for. Most things have the same.
    others: ((usize, Tally), Facts),
    others_read: usize,
}

impl Reader {
    fn list_question(&mut self, entry: Value) -> Read<()> {
        let [id, text, aliases, stray_yes, stray_no, unsure, settles, needs] =
            entry.fields(["id", "text", "aliases", "stray_yes", "stray_no", "unsure", "settles", "needs"])?;
        let id = entry.needs("id", id)?.number(limits::NODES as u32)? as usize;
        let percent = |field: Option<Value>, usual| {
            field.map_or(Ok(usual), |field| field.number(Traits::MOST_PERCENT.into()).map(|it| it as u8))
        };
        let usual = Traits::default();
        let traits = Traits {
            stray_yes: percent(stray_yes, usual.stray_yes)?,
            stray_no: percent(stray_no, usual.stray_no)?,
            unsure: percent(unsure, usual.unsure)?,
            settles: text_or_blank(settles)?,
            needs: text_or_blank(needs)?,
        };
        let text = entry.needs("text", text)?.text()?.into();
        let question = Question { text, aliases: texts(aliases)?, traits, ..Question::default() };
        let added = self.draft.add_question(question).map_err(|flaw| entry.error(flaw))?;
        self.question_ids.resize(self.question_ids.len().max(id + 1), None);
        match self.question_ids[id].replace(added) {
            Some(_) => Err(entry.error(format!("two questions have the id {id}"))),
            None => Ok(()),
        }
    }

    fn list_thing(&mut self, entry: Value) -> Read<()> {
        let [name, article, aliases, emoji, note, popularity, facts] =
            entry.fields(["name", "article", "aliases", "emoji", "note", "popularity", "facts"])?;
        let mut name = Name::new(&entry.needs("name", name)?.text()?);
        if let Some(article) = article {
            name = name.with_article(word(article, &ARTICLES)?);
        }
        let thing = Thing {
            name,
            aliases: texts(aliases)?,
            emoji: text_or_blank(emoji)?,
            note: text_or_blank(note)?,
            popularity: number_or_zero(popularity, u32::MAX)?,
            facts: self.facts(facts)?,
        };
        self.draft.add_thing(thing).map(drop).map_err(|flaw| entry.error(flaw))
    }

    fn facts(&mut self, groups: Option<Value>) -> Read<Facts> {
        let (mut facts, mut unlisted) = (Vec::new(), None);
        for_each(groups, &mut |group| {
            let [yes, no, questions, last] = group.fields(["yes", "no", "questions", "others_up_to"])?;
            let weight = |field| number_or_zero(field, u16::MAX.into()).map(|weight| weight as u16);
            let tally = Tally { yes: weight(yes)?, no: weight(no)? };
            for id in group.needs("questions", questions)?.items()? {
                facts.push((self.listed_question(id)?, tally));
            }
            match last {
                Some(last) if unlisted.replace(self.others(last, tally)?).is_some() => {
                    Err(last.error("only one of a thing's groups of facts may have “others_up_to”"))
                }
                _ => Ok(()),
            }
        })?;
        Ok(unlisted.unwrap_or_default().with(facts))
    }

    /// A tally for each question whose id is at most `last`.
    fn others(&mut self, last: Value, tally: Tally) -> Read<Facts> {
        self.listed_question(last)?;
        let key = (last.number(u32::MAX)? as usize, tally);
        if self.others.0 != key {
            let questions = Vec::from_iter(self.question_ids[..=key.0].iter().flatten().copied());
            self.others = (key, Facts::alike(&questions, tally));
        }
        // These take no room in the file, so its size does not limit them.
        self.others_read += key.0.max(self.others.1.unlisted().0);
        if self.others_read > MOST_OTHERS {
            return Err(last.error(Flaw::TooMany("facts", limits::FACTS)));
        }
        Ok(self.others.1.clone())
    }

    fn read_shape(&mut self, places: Value) -> Read<()> {
        let mut builder = PreorderBuilder::default();
        let (mut last, mut nodes) = (None, 0);
        for entry in places.items()? {
            let Some(place) = builder.next_place() else {
                return Err(entry.error("the tree is already complete, so this has no place in it"));
            };
            let (branch, node) = self.read_place(entry)?;
            let branch = branch.map(|branch| word(branch, &BRANCHES)).transpose()?;
            let due = match place {
                Place::Root => None,
                Place::Under(_, branch) => Some(branch),
            };
            if branch.is_some() && branch != due {
                let due =
                    due.map_or("the first question".to_owned(), |due| format!("a “{}” branch", due.label()));
                return Err(
                    entry.error(format!("{due} belongs here, so something above is missing or extra"))
                );
            }
            nodes += usize::from(node.is_some());
            if nodes > limits::NODES {
                return Err(entry.error(Flaw::TooMany("questions and things in the tree", limits::NODES)));
            }
            builder.push(node).map_err(|error| entry.error(error))?;
            last = Some(entry);
        }
        if let Some((last, _)) = last.zip(builder.next_place()) {
            return Err(last.error("the tree ends here, before every question has both its branches"));
        }
        self.draft.set_tree(builder.finish());
        Ok(())
    }

    /// The branch that an entry says it is on, and what stands there.
    fn read_place<'d>(&mut self, entry: Value<'d>) -> Read<(Option<Value<'d>>, Content)> {
        let both = || Err(entry.error("this is both a question and an end of the tree"));
        if self.kind == Kind::Guide {
            let [branch, question, labels, outcome, emoji, note] =
                entry.fields(["if", "question", "labels", "outcome", "emoji", "note"])?;
            let node = match (question.or(labels), outcome.or(emoji)) {
                (Some(_), Some(_)) => return both(),
                (Some(_), None) => {
                    Node::Question(self.guide_question(entry.needs("question", question)?, labels, note)?)
                }
                (None, None) if note.is_none() => return Ok((branch, None)),
                (None, _) => Node::Leaf(self.outcome(entry.needs("outcome", outcome)?, emoji, note)?),
            };
            return Ok((branch, Some(node)));
        }
        let [branch, question, things, witnessed] =
            entry.fields(["if", "question", "things", "witnessed"])?;
        let node = match (question, things.or(witnessed)) {
            (Some(_), Some(_)) => return both(),
            (Some(text), None) => Some(Node::Question(self.question(text)?)),
            (None, Some(_)) => Some(Node::Leaf(self.residents(entry.needs("things", things)?, witnessed)?)),
            (None, None) => None,
        };
        Ok((branch, node))
    }

    fn guide_question(
        &mut self,
        text: Value,
        labels: Option<Value>,
        note: Option<Value>,
    ) -> Read<QuestionId> {
        let [yes, no] = labels.map_or(Ok([None; 2]), |labels| labels.fields(["yes", "no"]))?;
        let question = Question {
            note: text_or_blank(note)?,
            labels: Labels::new(&text_or_blank(yes)?, &text_or_blank(no)?),
            ..Question::worded(&text.text()?)
        };
        self.draft.add_question(question).map_err(|flaw| text.error(flaw))
    }

    fn question(&mut self, words: Value) -> Read<QuestionId> {
        let text = words.text()?;
        if !self.has_lists {
            return self.draft.question(&text).map_err(|flaw| words.error(flaw));
        }
        let unlisted = || words.error(format!("{} is not among the questions", quoted(&text)));
        self.draft.find_question(&text).ok_or_else(unlisted)
    }

    fn outcome(&mut self, text: Value, emoji: Option<Value>, note: Option<Value>) -> Read<Leaf> {
        let named = Thing::named(Name::new(&text.text()?));
        let outcome = Thing { emoji: text_or_blank(emoji)?, note: text_or_blank(note)?, ..named };
        self.draft.add_thing(outcome).map(Leaf::witnessed).map_err(|flaw| text.error(flaw))
    }

    fn residents(&mut self, names: Value, witnessed: Option<Value>) -> Read<Leaf> {
        let mut residents = Vec::with_capacity(1);
        for name in names.items()? {
            let thing = if self.has_lists {
                self.known_thing(name)?
            } else {
                self.draft.thing(&name.text()?).map_err(|flaw| name.error(flaw))?
            };
            residents.push(Resident { thing, witnessed: true });
        }
        if residents.is_empty() {
            return Err(names.expected("at least one thing"));
        }
        if let Some(flags) = witnessed {
            if flags.items()?.count() != residents.len() {
                return Err(flags.expected("true or false for each thing"));
            }
            for (resident, flag) in residents.iter_mut().zip(flags.items()?) {
                resident.witnessed = flag.flag()?;
            }
        }
        Ok(Leaf(residents))
    }

    fn add_game(&mut self, entry: Value) -> Read<()> {
        let [id, day, guessed, turns, thing, given, contrast] =
            entry.fields(["id", "day", "guessed", "turns", "thing", "answers", "contrast"])?;
        let id = entry.needs("id", id)?;
        let mut answers = Vec::new();
        for_each(given, &mut |pair| {
            let mut parts = pair.items()?;
            let (Some(question), Some(answer), None) = (parts.next(), parts.next(), parts.next()) else {
                return Err(pair.expected("a question's id and an answer"));
            };
            answers.push((self.listed_question(question)?, word(answer, &ANSWERS)?));
            Ok(())
        })?;
        let game = GameRecord {
            id: GameId(
                u64::from_str_radix(&id.text()?, 16).map_err(|_| id.expected("16 hexadecimal digits"))?,
            ),
            day: number_or_zero(day, u32::MAX)?,
            guessed: entry.needs("guessed", guessed)?.flag()?,
            turns: number_or_zero(turns, u32::MAX)?,
            thing: self.known_thing(entry.needs("thing", thing)?)?,
            answers,
            contrast: contrast.map(|contrast| self.contrast(contrast)).transpose()?,
        };
        self.draft.add_game(game);
        Ok(())
    }

    fn contrast(&self, entry: Value) -> Read<Contrast> {
        let [question, rival] = entry.fields(["question", "rival"])?;
        Ok(Contrast {
            question: self.listed_question(entry.needs("question", question)?)?,
            rival: self.known_thing(entry.needs("rival", rival)?)?,
        })
    }

    fn listed_question(&self, id: Value) -> Read<QuestionId> {
        let number = id.number(limits::NODES as u32)?;
        let listed = self.question_ids.get(number as usize).copied().flatten();
        listed.ok_or_else(|| id.error(format!("no question has the id {number}")))
    }

    fn known_thing(&self, name: Value) -> Read<ThingId> {
        let text = name.text()?;
        self.draft
            .find_thing(&text)
            .ok_or_else(|| name.error(format!("{} is not among the things", quoted(&text))))
    }
}

/// Visits the items of a list that may be left out.
fn for_each(list: Option<Value>, visit: &mut dyn FnMut(Value) -> Read<()>) -> Read<()> {
    list.map_or(Ok(()), |list| list.items()?.try_for_each(visit))
}

fn texts(list: Option<Value>) -> Read<Vec<String>> {
    let mut texts = Vec::new();
    for_each(list, &mut |item| item.text().map(|text| texts.push(text.into())))?;
    Ok(texts)
}

fn text_or_blank(field: Option<Value>) -> Read<String> {
    field.map_or(Ok(String::new()), |field| field.text().map(String::from))
}

fn number_or_zero(field: Option<Value>, largest: u32) -> Read<u32> {
    field.map_or(Ok(0), |field| field.number(largest))
}

fn word<T: Copy>(value: Value, words: &[(&str, T)]) -> Read<T> {
    let text = value.text()?;
    words.iter().find(|(word, _)| *word == text).map(|&(_, meaning)| meaning).ok_or_else(|| {
        let known: Vec<_> = words.iter().map(|&(word, _)| word).collect();
        value.expected(&format!("one of {}", known.join(", ")))
    })
}
