//! A game agent that decides whether to attack, with a tree built in code and then with the same
//! tree loaded from a guide that was made in the page.
//!
//! Run it with `cargo run --example attacking_agent --no-default-features`.

use std::error::Error;

use twigged::Node::{Leaf, Question};
use twigged::{Guide, Tree, TreeError};

#[derive(Debug)]
struct Agent {
    /// How far its weapon reaches, if it has one.
    reach: Option<u32>,
    distance_to_enemy: u32,
    is_brawler: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Test {
    HasWeapon,
    CloseEnough,
    FightsBareHanded,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Strike,
    Approach,
    Tackle,
    Flee,
}

impl Agent {
    fn passes(&self, test: Test) -> bool {
        match test {
            Test::HasWeapon => self.reach.is_some(),
            Test::CloseEnough => self.reach.is_some_and(|reach| self.distance_to_enemy <= reach),
            Test::FightsBareHanded => self.is_brawler,
        }
    }
}

fn built_in_code() -> Result<Tree<Test, Action>, TreeError> {
    let mut tree = Tree::new();
    let armed = tree.add_root(Question(Test::HasWeapon))?;

    let close = tree.add_yes(armed, Question(Test::CloseEnough))?;
    tree.add_yes(close, Leaf(Action::Strike))?;
    tree.add_no(close, Leaf(Action::Approach))?;

    let brawls = tree.add_no(armed, Question(Test::FightsBareHanded))?;
    tree.add_yes(brawls, Leaf(Action::Tackle))?;
    tree.add_no(brawls, Leaf(Action::Flee))?;
    Ok(tree)
}

fn made_in_the_page() -> Result<Tree<Test, Action>, Box<dyn Error>> {
    let guide = Guide::from_json(include_str!("attacking_agent.json"))?;
    let tree = guide.tree.try_map(
        |question| match question.as_str() {
            "Does it have a weapon?" => Ok(Test::HasWeapon),
            "Is the enemy close enough?" => Ok(Test::CloseEnough),
            "Can it fight bare-handed?" => Ok(Test::FightsBareHanded),
            other => Err(format!("the agent cannot answer “{other}”")),
        },
        |outcome| match outcome.text.as_str() {
            "Attack with the weapon" => Ok(Action::Strike),
            "Move closer" => Ok(Action::Approach),
            "Attack bare-handed" => Ok(Action::Tackle),
            "Run away" => Ok(Action::Flee),
            other => Err(format!("the agent cannot “{other}”")),
        },
    )?;
    Ok(tree)
}

fn main() -> Result<(), Box<dyn Error>> {
    let tree = built_in_code()?;
    tree.validate()?;
    assert_eq!(tree, made_in_the_page()?);
    println!("{}", tree.map(|test| format!("{test:?}?"), |action| format!("{action:?}")));

    let agents = [
        ("archer", Agent { reach: Some(30), distance_to_enemy: 12, is_brawler: false }),
        ("knight", Agent { reach: Some(2), distance_to_enemy: 12, is_brawler: true }),
        ("bear", Agent { reach: None, distance_to_enemy: 3, is_brawler: true }),
        ("baker", Agent { reach: None, distance_to_enemy: 3, is_brawler: false }),
    ];
    for (name, agent) in agents {
        let decision = tree.walk(|&test| agent.passes(test))?;
        println!("The {name} decides: {:?}", decision.leaf);
        for step in tree.path(decision.id) {
            println!("  {:?}? {}", step.question, step.branch);
        }
    }
    Ok(())
}

#[test]
fn both_trees_agree_and_decide() {
    main().unwrap();
}
