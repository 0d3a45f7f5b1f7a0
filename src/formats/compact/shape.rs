//! A tree's shape in preorder, with each branch that the edition has whole given by its position.
//!
//! The way to everything that a player moved or added is spelled out. So on a later edition, whose
//! shape is another, those parts stay as they were, and the rest is grown again around them.

use super::CompactError::{self, Damaged, TooLarge};
use super::read::Reading;
use super::wire::Writer;
use super::write::Comparison;
use crate::knowledge::{Draft, Knowledge, KnowledgeTree, Leaf, QuestionId, Resident, limits};
use crate::packs::Edition;
use crate::tree::{Branch, Node, NodeId, Place, PreorderBuilder};

#[derive(Clone, Copy)]
enum Tag {
    Gap,
    Question,
    /// One witnessed thing, the commonest leaf.
    Witnessed,
    Leaf,
    Inherited,
}

const TAGS: [Tag; 5] = [Tag::Gap, Tag::Question, Tag::Witnessed, Tag::Leaf, Tag::Inherited];

/// Stands for a question that the edition no longer has.
const GONE: QuestionId = QuestionId(u32::MAX);

pub(super) fn write(out: &mut Writer, comparison: &mut Comparison) {
    let base = comparison.edition.knowledge.tree();
    let mut positions = vec![0; base.id_limit()];
    for (position, id) in ids_in_preorder(base).into_iter().enumerate() {
        positions[id.index()] = position;
    }
    let twins = twins(comparison);
    let mut skip_below = usize::MAX;
    for visit in comparison.knowledge.tree().preorder() {
        if visit.depth > skip_below {
            continue;
        }
        skip_below = usize::MAX;
        match (visit.id.and_then(|id| twins[id.index()]), visit.node) {
            (Some(twin), _) => {
                out.number(Tag::Inherited as usize);
                out.reference(positions[twin.index()]);
                skip_below = visit.depth;
            }
            (None, None) => out.number(Tag::Gap as usize),
            (None, Some(Node::Question(question))) => {
                out.number(Tag::Question as usize);
                out.reference(comparison.questions.reference(question.0));
            }
            (None, Some(Node::Leaf(Leaf(residents)))) => {
                if let [Resident { thing, witnessed: true }] = residents[..] {
                    out.number(Tag::Witnessed as usize);
                    out.reference(comparison.things.reference(thing.0));
                    continue;
                }
                out.number(Tag::Leaf as usize);
                out.number(residents.len());
                for resident in residents {
                    out.reference(comparison.things.reference(resident.thing.0));
                    out.flag(resident.witnessed);
                }
            }
        }
    }
}

/// For each node, the edition's node that is the same all the way down.
fn twins(comparison: &Comparison) -> Vec<Option<NodeId>> {
    let Comparison { knowledge, edition, inherited, .. } = comparison;
    let (tree, base) = (knowledge.tree(), edition.knowledge.tree());
    let mut led_by = vec![None; knowledge.thing_limit()];
    for (id, leaf) in base.leaves() {
        if let Some(first) = leaf.things().next().and_then(|thing| inherited.thing(thing)) {
            led_by[first.index()] = Some(id);
        }
    }
    let mut twins = vec![None; tree.id_limit()];
    let twin_of = |id, twins: &[Option<NodeId>]| match tree.get(id)? {
        Node::Leaf(leaf) => {
            let twin = led_by[leaf.things().next()?.index()]?;
            (inherited.leaf(base.leaf(twin)?) == *leaf).then_some(twin)
        }
        Node::Question(question) => {
            let place = |branch| base.place_of(twins[tree.child(id, branch)?.index()]?);
            let Place::Under(twin, Branch::Yes) = place(Branch::Yes)? else { return None };
            let same_question = inherited.question(*base.question(twin)?)? == *question;
            (same_question && place(Branch::No)? == Place::Under(twin, Branch::No)).then_some(twin)
        }
    };
    for id in ids_in_preorder(tree).into_iter().rev() {
        twins[id.index()] = twin_of(id, &twins);
    }
    twins
}

pub(super) fn read(reading: &mut Reading, same_edition: bool) -> Result<KnowledgeTree, CompactError> {
    let base = reading.edition.knowledge.tree();
    let branches = ids_in_preorder(base);
    let mut builder = PreorderBuilder::default();
    let mut pushed = 0;
    let mut push = |builder: &mut PreorderBuilder<_, _>, node| {
        pushed += 1;
        if pushed > 2 * limits::NODES + 1 { Err(TooLarge) } else { builder.push(node).map_err(|_| Damaged) }
    };
    while builder.next_place().is_some() {
        let node = match reading.input.one_of(&TAGS)? {
            Tag::Gap => None,
            Tag::Question => {
                let number = reading.question()?;
                Some(Node::Question(reading.listed.question(number).unwrap_or(GONE)))
            }
            Tag::Witnessed => {
                let leaf = Leaf::witnessed(reading.thing()?);
                Some(Node::Leaf(reading.listed.leaf(&leaf)))
            }
            Tag::Leaf => {
                let mut leaf = Leaf::default();
                for _ in 0..reading.input.count::<[Resident; 4]>()? {
                    leaf.0.push(Resident { thing: reading.thing()?, witnessed: reading.input.flag()? });
                }
                Some(Node::Leaf(reading.listed.leaf(&leaf)))
            }
            Tag::Inherited if same_edition => {
                let top = branches.get(reading.input.reference()? as usize);
                for visit in base.preorder_from(top.and_then(|&top| base.place_of(top)).ok_or(Damaged)?) {
                    let node = visit.node.map(|node| match node {
                        Node::Question(id) => Node::Question(reading.inherited.question(*id).unwrap_or(GONE)),
                        Node::Leaf(leaf) => Node::Leaf(reading.inherited.leaf(leaf)),
                    });
                    push(&mut builder, node)?;
                }
                continue;
            }
            Tag::Inherited => reading.input.reference().map(|_| None)?,
        };
        push(&mut builder, node)?;
    }
    let mut tree = builder.finish();
    dissolve_where(&mut tree, &|tree, id| tree.question(id) == Some(&GONE))?;
    Ok(tree)
}

/// Tells an edition's shape from any other's.
pub(super) fn fingerprint(edition: &Edition) -> u32 {
    *edition.fingerprint.get_or_init(|| in_words(edition).fingerprint())
}

fn in_words(edition: &Edition) -> Writer {
    let mut shape = Writer::default();
    for node in edition.knowledge.tree().preorder().filter_map(|visit| visit.node) {
        match node {
            Node::Question(question) => shape.text(&edition.codes[question.index()]),
            Node::Leaf(leaf) => leaf.things().for_each(|id| shape.text(edition.knowledge.thing_text(id))),
        }
        shape.flag(matches!(node, Node::Leaf(_)));
    }
    shape
}

/// Takes out the questions that a later edition's things all answer one way.
pub(super) fn close_gaps(knowledge: Knowledge) -> Result<Knowledge, CompactError> {
    let mut tree = knowledge.tree().clone();
    dissolve_where(&mut tree, &|tree, id| {
        tree.question(id).is_some() && Branch::BOTH.iter().any(|&branch| tree.child(id, branch).is_none())
    })?;
    let mut draft = Draft::from(knowledge);
    draft.set_tree(tree);
    Ok(draft.finish()?)
}

/// Removes questions from the bottom up, keeping one side of each. Things that lose their last
/// leaf get another when the draft is finished.
fn dissolve_where(
    tree: &mut KnowledgeTree,
    is_doomed: &dyn Fn(&KnowledgeTree, NodeId) -> bool,
) -> Result<(), CompactError> {
    for id in ids_in_preorder(tree).into_iter().rev() {
        if is_doomed(tree, id) {
            tree.dissolve(id, tree.child(id, Branch::No).is_none().into()).map_err(|_| Damaged)?;
        }
    }
    Ok(())
}

fn ids_in_preorder(tree: &KnowledgeTree) -> Vec<NodeId> {
    tree.preorder().filter_map(|visit| visit.id).collect()
}
