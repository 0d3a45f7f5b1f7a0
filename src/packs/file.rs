//! The file that the build script makes of a built-in tree. It is JSON, so that hosts compress it.
//!
//! Each release reads only its own files, so the form is free to change.

use serde::{Deserialize, Serialize};

use crate::knowledge::{
    Article, Draft, Facts, Kind, Knowledge, Leaf, Name, Question, QuestionId, Tally, Thing, ThingId, Traits,
};
use crate::tree::{Node, PreorderBuilder};

#[derive(Serialize, Deserialize)]
pub struct PackFile {
    /// Each question's code and wording, in order of id.
    pub questions: Vec<(String, String)>,
    /// The same for each question that only earlier releases had.
    pub retired: Vec<(String, String)>,
    /// Each question's other wordings, with commas between.
    pub wordings: Vec<String>,
    /// Each question's stray yeses, stray noes, unsure answers, and the kinds that it settles and needs.
    traits: Vec<(u8, u8, u8, String, String)>,
    /// The yes and no weights of each grade. The first is that of every fact that is not listed.
    grades: Vec<(u16, u16)>,
    things: Vec<FiledThing>,
    /// For each question, the things that have another grade. Each is one number: how many things were
    /// passed over since the last, times the number of grades, plus its grade.
    facts: Vec<Vec<usize>>,
    /// In preorder: a question's id, or minus the size of a leaf followed by its things' ids.
    shape: Vec<i32>,
}

/// A name, its article, other names, emoji and popularity.
#[derive(Serialize, Deserialize)]
struct FiledThing(String, Article, Vec<String>, String, u32);

impl PackFile {
    /// The file for a complete tree, in which every thing has one of the `grades` for every question.
    #[allow(dead_code, reason = "the build script shares this file")]
    pub fn of(knowledge: &Knowledge, codes: &[&str], retired: &[(&str, &str)], grades: &[Tally]) -> Self {
        let (mut facts, mut next) = (vec![Vec::new(); codes.len()], vec![0; codes.len()]);
        for (id, thing) in knowledge.things() {
            for &(question, tally) in thing.facts.listed() {
                let passed = id.index() - std::mem::replace(&mut next[question.index()], id.index() + 1);
                let grade = grades.iter().position(|&grade| grade == tally);
                facts[question.index()].extend(grade.map(|grade| passed * grades.len() + grade));
            }
        }
        let file_thing = |thing: &Thing| {
            let Thing { name, aliases, emoji, popularity, .. } = thing.clone();
            FiledThing(name.text().to_owned(), name.article(), aliases, emoji, popularity)
        };
        let shape = knowledge.tree().preorder().filter_map(|visit| visit.node).flat_map(|node| match node {
            Node::Question(question) => vec![question.0 as i32],
            Node::Leaf(leaf) => {
                [-(leaf.0.len() as i32)].into_iter().chain(leaf.things().map(|id| id.0 as i32)).collect()
            }
        });
        let questions = codes.iter().zip(knowledge.questions());
        Self {
            questions: questions
                .map(|(&code, (_, question))| (code.to_owned(), question.text.clone()))
                .collect(),
            retired: retired.iter().map(|&(code, text)| (code.to_owned(), text.to_owned())).collect(),
            wordings: Vec::new(),
            traits: knowledge
                .questions()
                .map(|(_, question)| question.traits.clone())
                .map(|it| (it.stray_yes, it.stray_no, it.unsure, it.settles, it.needs))
                .collect(),
            grades: grades.iter().map(|tally| (tally.yes, tally.no)).collect(),
            things: knowledge.things().map(|(_, thing)| file_thing(thing)).collect(),
            facts,
            shape: shape.collect(),
        }
    }

    /// A line of `Question?|wording,wording` for each question.
    pub fn wording_lines(&self) -> String {
        let mut lines = String::new();
        for ((_, text), list) in self.questions.iter().zip(&self.wordings) {
            [text, "|", list, "\n"].iter().for_each(|part| lines.push_str(part));
        }
        lines
    }

    /// Takes out the tree, unless the file is damaged.
    pub fn take_knowledge(&mut self, title: &str) -> Option<Knowledge> {
        let mut draft = Draft::new(Kind::Guessing, title);
        for ((_, text), (stray_yes, stray_no, unsure, settles, needs)) in self.questions.iter().zip(self.traits.drain(..)) {
            let traits = Traits { stray_yes, stray_no, unsure, settles, needs };
            draft.add_question(Question { traits, ..Question::worded(text) }).ok()?;
        }
        let grades: Vec<_> = self.grades.iter().map(|&(yes, no)| Tally { yes, no }).collect();
        let &unlisted = grades.first()?;
        let mut listed = vec![Vec::new(); self.things.len()];
        for (question, facts) in (0..).map(QuestionId).zip(&self.facts) {
            let mut things = listed.iter_mut();
            for fact in facts {
                things.nth(fact / grades.len())?.push((question, grades[fact % grades.len()]));
            }
        }
        for (FiledThing(name, article, aliases, emoji, popularity), listed) in
            self.things.drain(..).zip(listed)
        {
            let facts = Facts::from(listed).with_unlisted(self.questions.len(), unlisted);
            let named = Thing::named(Name::new(&name).with_article(article));
            draft.add_thing(Thing { aliases, emoji, popularity, facts, ..named }).ok()?;
        }
        let (mut builder, mut numbers) = (PreorderBuilder::default(), self.shape.iter());
        while let Some(&number) = numbers.next() {
            let node = match u32::try_from(number) {
                Ok(question) => Node::Question(QuestionId(question)),
                Err(_) => {
                    let things = numbers.by_ref().take(number.unsigned_abs() as usize);
                    Node::Leaf(Leaf::derived(things.map(|&id| ThingId(id as u32))))
                }
            };
            builder.push(Some(node)).ok()?;
        }
        draft.set_tree(builder.finish());
        draft.finish().ok()
    }
}
