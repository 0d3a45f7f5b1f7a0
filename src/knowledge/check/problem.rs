//! One problem in a tree: where it is, how to say it, and how to fix it.
//!
//! Words and fixes are made on demand, since a large tree can have thousands of problems.

use std::collections::HashSet;

use crate::knowledge::copies::UsualNote;
use crate::knowledge::reach::{GUESSES, is_in_reach};
use crate::knowledge::shape::parting::{MOST_TO_PART, parting_question};
use crate::knowledge::wording::{as_question, counted, grouped, quoted};
use crate::knowledge::{Edit, Facts, Kind, Knowledge, ThingId};
use crate::tree::{Branch, NodeId, Place};

/// The sorts of problem, most serious first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ProblemKind {
    /// An answer leads nowhere.
    Unfinished,
    /// The tree asks nothing.
    NoQuestions,
    /// A path asks one question twice.
    Repeated,
    /// Both answers to a question of a guide lead to the same outcome.
    SameEitherWay,
    /// An outcome of a guide has another note than its copies.
    NotesDiffer,
    /// A thing stands at more than one leaf.
    SeveralPlaces,
    /// Several things share a leaf.
    Alike,
    /// A thing has no place that Classic gets to within a game's turns and guesses.
    OutOfReach,
}

impl ProblemKind {
    pub(super) const COUNT: usize = Self::OutOfReach as usize + 1;

    /// A title for a list of such problems.
    pub fn heading(self) -> &'static str {
        match self {
            Self::Unfinished => "Unfinished branches",
            Self::NoQuestions => "Nothing to ask",
            Self::Repeated => "Questions repeated on one path",
            Self::SameEitherWay => "Questions that make no difference",
            Self::NotesDiffer => "Copies of an outcome that differ",
            Self::SeveralPlaces => "Things in several places",
            Self::Alike => "Things that nothing tells apart",
            Self::OutOfReach => "Things out of Classic's reach",
        }
    }

    /// What to do about such problems.
    pub fn advice(self, kind: Kind) -> &'static str {
        match (self, kind) {
            (Self::Unfinished, Kind::Guide) => "Add an outcome or another question.",
            (Self::Unfinished, Kind::Guessing) => "Add a thing, or remove the question.",
            (Self::NoQuestions, Kind::Guide) => "Insert a question above the outcome.",
            (Self::NoQuestions, Kind::Guessing) => "Play a game and teach it one, or add one here.",
            (Self::Repeated, _) => "Remove the second one, or reword it if it means something else.",
            (Self::SameEitherWay, _) => "Remove the question, or change one of its outcomes.",
            (Self::NotesDiffer, _) => "Let them share one note, or reword the one that means something else.",
            (Self::SeveralPlaces, _) => {
                "People answered differently, or nobody has said. Take it out of a wrong place, or leave it so that either answer finds it."
            }
            (Self::Alike, _) => "Add a question that parts them, or join them if they are the same thing.",
            (Self::OutOfReach, _) => {
                "A game has 20 turns, of which 3 may be guesses. The guesser can still find these. A rebuild can \
                 bring them nearer only if things have answers to more questions than their own paths ask: play \
                 with the guesser, fill in facts, or merge in a table."
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Detail {
    Unfinished,
    NoQuestions,
    Repeated {
        answered: Branch,
    },
    SameEitherWay,
    NotesDiffer {
        outcome: ThingId,
        usual: UsualNote,
    },
    /// `leaves` are its first two, on the yes and no sides of `parting`.
    SeveralPlaces {
        thing: ThingId,
        places: usize,
        parting: NodeId,
        leaves: [NodeId; 2],
    },
    Alike {
        things: usize,
    },
    /// `behind` other things are guessed first at its leaf.
    OutOfReach {
        thing: ThingId,
        behind: usize,
    },
}

/// Something that makes a tree work less well. Its methods take the knowledge that was checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Where it is.
    pub place: Place,
    /// How many questions lie above that place.
    pub depth: usize,
    pub(super) detail: Detail,
}

/// A change that puts a problem right and loses no thing or outcome.
#[derive(Clone, Debug)]
pub struct Fix {
    /// What it does, in a few words.
    pub label: String,
    /// The change.
    pub edit: Edit,
}

impl Problem {
    /// What sort of problem it is.
    pub fn kind(&self) -> ProblemKind {
        match self.detail {
            Detail::Unfinished => ProblemKind::Unfinished,
            Detail::NoQuestions => ProblemKind::NoQuestions,
            Detail::Repeated { .. } => ProblemKind::Repeated,
            Detail::SameEitherWay => ProblemKind::SameEitherWay,
            Detail::NotesDiffer { .. } => ProblemKind::NotesDiffer,
            Detail::SeveralPlaces { .. } => ProblemKind::SeveralPlaces,
            Detail::Alike { .. } => ProblemKind::Alike,
            Detail::OutOfReach { .. } => ProblemKind::OutOfReach,
        }
    }

    /// How much there is to put right, so that a problem which has grown can be noticed.
    pub(in crate::knowledge) fn size(&self) -> usize {
        match self.detail {
            Detail::Alike { things: count } | Detail::SeveralPlaces { places: count, .. } => count - 1,
            _ => 1,
        }
    }

    /// The problem in one sentence.
    pub fn message(&self, knowledge: &Knowledge) -> String {
        let here = knowledge.tree.at(self.place);
        let question = || quoted_question(knowledge, here);
        match self.detail {
            Detail::Unfinished if self.place == Place::Root => "The tree is empty.".to_owned(),
            Detail::Unfinished => format!("Nothing comes {}.", self.location(knowledge)),
            Detail::NoQuestions => "The tree has no questions.".to_owned(),
            Detail::Repeated { answered } => {
                format!(
                    "{} is asked again after it was answered {}.",
                    question(),
                    answer(knowledge, here, answered)
                )
            }
            Detail::SameEitherWay => format!("Both answers to {} lead to the same outcome.", question()),
            Detail::NotesDiffer { outcome, usual } => format!(
                "{} {} in {}.",
                quoted(knowledge.thing_text(outcome)),
                difference(knowledge.note_of(outcome), knowledge.note_of(usual.holder)),
                counted(usual.places, "other place"),
            ),
            Detail::SeveralPlaces { thing, places, parting, .. } => format!(
                "{} is in {}, on both sides of {}.",
                quoted(knowledge.thing_text(thing)),
                counted(places, "place"),
                quoted_question(knowledge, Some(parting)),
            ),
            Detail::Alike { .. } => {
                let things = knowledge.residents_under(self.place).map(|(_, resident)| resident.thing);
                format!("No question in the tree tells {} apart.", knowledge.listed(&Vec::from_iter(things)))
            }
            Detail::OutOfReach { thing, behind } => {
                let (count, cost) =
                    if behind < GUESSES { (self.depth + behind, "turns") } else { (behind, "guesses") };
                format!(
                    "It takes {} {cost} to find {}.",
                    grouped(count + 1),
                    quoted(knowledge.thing_text(thing))
                )
            }
        }
    }

    /// The place in words: "after Yes to “Can it fly?”".
    pub fn location(&self, knowledge: &Knowledge) -> String {
        match self.place {
            Place::Root => "at the start".to_owned(),
            Place::Under(id, branch) => {
                format!(
                    "after {} to {}",
                    answer(knowledge, Some(id), branch),
                    quoted_question(knowledge, Some(id))
                )
            }
        }
    }

    /// The fix, where only one makes sense.
    pub fn fix(&self, knowledge: &Knowledge) -> Option<Fix> {
        let tree = &knowledge.tree;
        let is_guide = knowledge.kind == Kind::Guide;
        let dissolve =
            |label: &str, id, kept| Fix { label: label.to_owned(), edit: Edit::Dissolve(id, kept) };
        match self.detail {
            // A guide's unfinished branch is waiting for its author.
            Detail::Unfinished => match self.place {
                Place::Under(id, empty) if !is_guide => Some(dissolve("Remove the question", id, !empty)),
                _ => None,
            },
            Detail::Repeated { answered } => {
                let id = tree.at(self.place)?;
                let loses_text = is_guide && tree.child(id, !answered).is_some();
                (!loses_text).then(|| dissolve("Remove the repeat", id, answered))
            }
            Detail::SameEitherWay => Some(dissolve("Remove the question", tree.at(self.place)?, Branch::Yes)),
            Detail::NotesDiffer { outcome, usual } => {
                let (own, note) = (knowledge.note_of(outcome), knowledge.note_of(usual.holder));
                let edit = Edit::ShareNote(vec![outcome], note.to_owned());
                (note.contains(own) || usual.places > 1)
                    .then(|| Fix { label: "Use that note here".into(), edit })
            }
            Detail::SeveralPlaces { parting, .. } if knowledge.ends_alike(parting) => {
                Some(dissolve("Remove the question", parting, Branch::Yes))
            }
            Detail::SeveralPlaces { thing, places: 2, parting, leaves } => {
                let usual = knowledge.facts_of(thing).get(*tree.question(parting)?).lean()?;
                let in_reach = leaves.map(|leaf| {
                    let behind =
                        tree.leaf(leaf).and_then(|leaf| leaf.things().position(|other| other == thing));
                    behind.is_some_and(|behind| is_in_reach(tree.ancestors(leaf).count(), behind))
                });
                if in_reach[!usual as usize] && !in_reach[usual as usize] {
                    return None;
                }
                let label = format!("Keep it under {}, as most people say", usual.label());
                Some(Fix { label, edit: Edit::TakeOut(leaves[!usual as usize], thing) })
            }
            Detail::Alike { .. } => part_by_known_question(knowledge, tree.at(self.place)?, self.depth),
            Detail::NoQuestions | Detail::SeveralPlaces { .. } | Detail::OutOfReach { .. } => None,
        }
    }
}

/// Parts the things at a leaf with a question that all of them have an answer to, if they differ
/// and a game has time for it.
fn part_by_known_question(knowledge: &Knowledge, id: NodeId, depth: usize) -> Option<Fix> {
    let leaf = knowledge.tree.leaf(id).filter(|leaf| leaf.0.len() <= MOST_TO_PART)?;
    let known: Vec<Facts> = leaf.things().map(|thing| knowledge.facts_of(thing)).collect();
    let asked: HashSet<_> = knowledge.tree.ancestors(id).map(|step| *step.question).collect();
    let question = parting_question(&known, |question| !asked.contains(&question))?;
    let mut sides = [Vec::new(), Vec::new()];
    for (behind, (thing, facts)) in leaf.things().zip(&known).enumerate() {
        let side = &mut sides[facts.get(question).lean()? as usize];
        if is_in_reach(depth, behind) && !is_in_reach(depth + 1, side.len()) {
            return None;
        }
        side.push(thing);
    }
    let (text, [yes, _]) = (knowledge.question_text(question), sides);
    Some(Fix {
        label: format!("Ask {}", quoted(&as_question(text))),
        edit: Edit::Part(id, text.to_owned(), yes),
    })
}

fn quoted_question(knowledge: &Knowledge, id: Option<NodeId>) -> String {
    let question = id.and_then(|id| knowledge.tree.question(id));
    quoted(&question.map(|&question| knowledge.shown_question(question)).unwrap_or_default())
}

/// “Windows” in quotation marks, or Yes without.
fn answer(knowledge: &Knowledge, id: Option<NodeId>, branch: Branch) -> String {
    let label = id.map_or(branch.label(), |id| knowledge.label_at(Place::Under(id, branch)));
    if label == branch.label() { label.to_owned() } else { quoted(label) }
}

/// How a copy's note differs from the usual one, from the first word that does.
fn difference(own: &str, usual: &str) -> String {
    const WORDS_BEFORE: usize = 2;
    let [own_words, usual_words] = [own, usual].map(|note| Vec::from_iter(note.split_whitespace()));
    let same = own_words.iter().zip(&usual_words).take_while(|(own, usual)| own == usual).count();
    let from = |words: &[&str], at: usize| quoted(&words[at..].join(" "));
    match (own_words.len() - same, usual_words.len() - same) {
        (0, 0) => "has its note laid out differently here than".to_owned(),
        _ if own_words.is_empty() => format!("has no note here, but says {}", quoted(usual)),
        (0, _) => format!("stops short here, but goes on with {}", from(&usual_words, same)),
        (_, 0) => format!("goes on with {} here, but not", from(&own_words, same)),
        _ => {
            let start = same.saturating_sub(WORDS_BEFORE);
            format!("says {} here, but {}", from(&own_words, start), from(&usual_words, start))
        }
    }
}

impl Knowledge {
    /// "“cat”, “dog” and “fox”", cut short for a crowd.
    pub fn listed(&self, things: &[ThingId]) -> String {
        const MOST_NAMED: usize = 4;
        let named = if things.len() > MOST_NAMED { MOST_NAMED - 1 } else { things.len() };
        let mut names: Vec<_> = things[..named].iter().map(|&thing| quoted(self.thing_text(thing))).collect();
        names.extend((named < things.len()).then(|| counted(things.len() - named, "other")));
        let last = names.pop().unwrap_or_default();
        if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
    }
}
