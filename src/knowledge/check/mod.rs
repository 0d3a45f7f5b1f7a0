//! Finding what is wrong with a valid tree, in one pass over it.

pub(super) mod problem;

use std::collections::HashMap;

use crate::knowledge::check::problem::{Detail, Problem, ProblemKind};
use crate::knowledge::reach::{Spot, spots};
use crate::knowledge::{Kind, Knowledge, Leaf, ThingId, spelling};
use crate::tree::{Branch, Node, NodeId, Place};

/// Everything that [`Knowledge::check`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// In order of kind, and then from the top of the tree down, yes first.
    pub problems: Vec<Problem>,
}

impl Report {
    /// The problems, a kind at a time.
    pub fn by_kind(&self) -> impl Iterator<Item = (ProblemKind, &[Problem])> {
        self.problems.chunk_by(|a, b| a.kind() == b.kind()).map(|group| (group[0].kind(), group))
    }

    /// What to say of a fix that led from the `earlier` report to this one. Mending one problem can
    /// bring out another, such as things that only a removed question told apart.
    pub fn verdict(&self, earlier: &Self) -> String {
        let sizes = |report: &Self| {
            let mut sizes = [0; ProblemKind::COUNT];
            report.problems.iter().for_each(|problem| sizes[problem.kind() as usize] += problem.size());
            sizes
        };
        let (before, after) = (sizes(earlier), sizes(self));
        match self.by_kind().find(|&(kind, _)| after[kind as usize] > before[kind as usize]) {
            Some((kind, _)) => format!("Changed, but that leaves something new under “{}”.", kind.heading()),
            None if after == before => "Changed, but there is more to do there.".to_owned(),
            None => "Fixed.".to_owned(),
        }
    }
}

/// A question on the way to the place being looked at.
struct Above {
    id: NodeId,
    /// Its position in preorder.
    order: usize,
    /// The number that it shares with every question of the same words.
    wording: usize,
    /// The side being looked at.
    branch: Branch,
}

/// Where a thing has been met so far.
#[derive(Clone, Copy)]
enum Met {
    Never,
    Once {
        leaf: NodeId,
        order: usize,
    },
    /// The position of its problem among those of its kind.
    Again(usize),
}

struct Checker<'k> {
    knowledge: &'k Knowledge,
    path: Vec<Above>,
    /// By wording, the depth at which the path first asks it.
    asked_at: Vec<Option<usize>>,
    met: Vec<Met>,
    /// For each thing with no place in reach, its nearest leaf.
    out_of_reach: Vec<Option<NodeId>>,
    found: [Vec<Problem>; ProblemKind::COUNT],
}

impl Knowledge {
    /// Lists the problems of the tree. A guide may be of any depth and may repeat an outcome.
    pub fn check(&self) -> Report {
        let (wordings, unusual_notes) = (self.wordings(), self.unusual_notes());
        let mut checker = Checker {
            knowledge: self,
            path: Vec::new(),
            asked_at: vec![None; self.question_limit()],
            met: vec![Met::Never; self.thing_limit()],
            out_of_reach: spots(&self.tree, self.thing_limit())
                .iter()
                .map(|spots| nearest_miss(spots))
                .collect(),
            found: Default::default(),
        };
        if self.tree.root().is_some_and(|root| self.tree.leaf(root).is_some()) {
            checker.note(Place::Root, Detail::NoQuestions);
        }
        for (order, visit) in self.tree.preorder().enumerate() {
            checker.move_to(visit.place, visit.depth);
            match visit.id.zip(visit.node) {
                None => checker.note(visit.place, Detail::Unfinished),
                Some((id, Node::Question(question))) => {
                    let wording = wordings[question.index()];
                    checker.question(visit.place, Above { id, order, wording, branch: Branch::Yes });
                }
                Some((id, Node::Leaf(leaf))) if self.kind == Kind::Guessing => {
                    checker.leaf(visit.place, id, order, leaf);
                }
                Some((_, Node::Leaf(leaf))) => {
                    for outcome in leaf.things() {
                        if let Some(usual) = unusual_notes[outcome.index()] {
                            checker.note(visit.place, Detail::NotesDiffer { outcome, usual });
                        }
                    }
                }
            }
        }
        Report { problems: checker.found.concat() }
    }

    /// For each question, the index of the first with the same words. Only a guide lists one twice.
    /// “Did that help?” is another question after another note, as “Which fits?” is with other labels.
    fn wordings(&self) -> Vec<usize> {
        let mut wordings: Vec<usize> = (0..self.question_limit()).collect();
        if self.kind == Kind::Guide {
            let mut first: HashMap<String, u32> = HashMap::new();
            for (id, question) in self.questions() {
                let [yes, no] = Branch::BOTH.map(|branch| question.labels.own(branch));
                let words = [&spelling::question_key(&question.text), yes, no, &question.note].join("\n");
                wordings[id.index()] = *first.entry(words).or_insert(id.0) as usize;
            }
        }
        wordings
    }

    /// Whether both answers to a question end at once, at the same outcome or things.
    pub(super) fn ends_alike(&self, question: NodeId) -> bool {
        let ends = Branch::BOTH.map(|branch| self.tree.leaf(self.tree.child(question, branch)?));
        let words = |thing: ThingId| self.thing(thing).map(|thing| (thing.name.text(), &thing.note));
        matches!(ends, [Some(yes), Some(no)] if yes.things().map(words).eq(no.things().map(words)))
    }
}

fn nearest_miss(spots: &[Spot]) -> Option<NodeId> {
    let nearest = spots.iter().min_by_key(|spot| spot.turns())?;
    (!spots.iter().any(Spot::is_in_reach)).then_some(nearest.leaf)
}

impl Checker<'_> {
    fn note(&mut self, place: Place, detail: Detail) {
        let problem = Problem { place, depth: self.path.len(), detail };
        self.found[problem.kind() as usize].push(problem);
    }

    fn move_to(&mut self, place: Place, depth: usize) {
        for (left_at, left) in (depth..).zip(self.path.drain(depth..)) {
            self.asked_at[left.wording].take_if(|first| *first == left_at);
        }
        if let (Some(above), Place::Under(_, branch)) = (self.path.last_mut(), place) {
            above.branch = branch;
        }
    }

    fn question(&mut self, place: Place, question: Above) {
        match self.asked_at[question.wording] {
            Some(first) => self.note(place, Detail::Repeated { answered: self.path[first].branch }),
            None => self.asked_at[question.wording] = Some(self.path.len()),
        }
        if self.knowledge.kind == Kind::Guide && self.knowledge.ends_alike(question.id) {
            self.note(place, Detail::SameEitherWay);
        }
        self.path.push(question);
    }

    fn leaf(&mut self, place: Place, id: NodeId, order: usize, leaf: &Leaf) {
        if leaf.0.len() > 1 {
            self.note(place, Detail::Alike { things: leaf.0.len() });
        }
        for (behind, thing) in leaf.things().enumerate() {
            if self.out_of_reach[thing.index()] == Some(id) {
                self.note(place, Detail::OutOfReach { thing, behind });
            }
            let scattered = &mut self.found[ProblemKind::SeveralPlaces as usize];
            match self.met[thing.index()] {
                Met::Never => self.met[thing.index()] = Met::Once { leaf: id, order },
                Met::Once { leaf: first, order } => {
                    self.met[thing.index()] = Met::Again(scattered.len());
                    // The paths part at the last question that was met before the first place.
                    let parting = self.path[self.path.partition_point(|above| above.order < order) - 1].id;
                    self.note(
                        place,
                        Detail::SeveralPlaces { thing, places: 2, parting, leaves: [first, id] },
                    );
                }
                Met::Again(at) => {
                    if let Detail::SeveralPlaces { places, .. } = &mut scattered[at].detail {
                        *places += 1;
                    }
                }
            }
        }
    }
}
