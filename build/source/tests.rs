//! Tests of the source format, and of the trees that ship.

use twigged::formats::json;
use twigged::internals::play::simulate::{Player, Rules};
use twigged::packs::Pack;
use twigged::play::Engine;

use super::*;
use crate::knowledge::{Article, QuestionId};

const QUESTIONS: &str = "? a | A?\n? b | B?\n? c | C?\n";

fn sheet(text: &str) -> Sheet<'_> {
    compile(&[SourceFile { path: "q", text: QUESTIONS }, SourceFile { path: "t", text }])
}

/// Each thing's facts, in the source's own notation.
fn facts(text: &str) -> Vec<String> {
    let sheet = sheet(text);
    assert_eq!(sheet.problems, []);
    let marked = |row: &SheetRow| {
        let facts = row.grades.iter().zip(&sheet.columns).map(|(grade, column)| grade.mark(column.code));
        facts.collect::<Vec<_>>().join(" ")
    };
    sheet.rows.iter().map(marked).collect()
}

fn messages(problems: &[Problem]) -> Vec<String> {
    problems.iter().map(Problem::to_string).collect()
}

#[test]
fn every_grade_reads_and_unlisted_is_no() {
    assert_eq!(facts("x | 1 | | | a b+ ~c\r\n\n# y\ny | 1 | | | a- -b"), ["a b+ ~c", "a- -b -c"]);
}

#[test]
fn the_nearest_statement_wins() {
    let source = "also x | c-\nalso [g] ~b\n[g] a b c\n[g/h] a+\nx | 1 | | | -c\ny | 1 | | | -a ~a";
    assert_eq!(facts(source), ["a+ ~b c-", "~a ~b c"]);
}

#[test]
fn a_group_ends_with_its_file() {
    let texts = [("q", QUESTIONS), ("g", "[g] a"), ("t", "x | 1 | | |")];
    let sheet = compile(&texts.map(|(path, text)| SourceFile { path, text }));
    assert_eq!(sheet.rows[0].grades, [Grade::No; 3]);
}

#[test]
fn a_range_on_a_scale_is_sometimes() {
    let source = "x | 1 | | | s=1\ny | 1 | | | s=2..3\nscale s | 1: | 2: a | 3: b | 4: c";
    assert_eq!(facts(source), ["-a -b -c", "a ~b -c"]);
}

#[test]
fn rules_chain_and_fill_only_what_is_unstated() {
    let source = "if a => b+\nif b => c\nx | 1 | | | a+\ny | 1 | | | a b-\nz | 1 | | | ~a";
    assert_eq!(facts(source), ["a+ b+ c", "a b- -c", "~a -b -c"]);
}

#[test]
fn among_rules_no_is_final_and_otherwise_the_strongest_wins() {
    assert_eq!(facts("if a => b- -c\nif a => b+ c\nif a => ~b\nx | 1 | | | a"), ["a b+ -c"]);
}

#[test]
fn a_skipped_question_still_drives_rules() {
    assert_eq!(facts("skip a\nif a => c\nx | 1 | | | a"), ["-b c"]);
}

#[test]
fn only_keeps_the_named_questions_and_those_of_a_folder() {
    let texts = [("q", QUESTIONS), ("own/q", "? d | D?"), ("t", "only b own/\nx | 1 | | | a d")];
    let sheet = compile(&texts.map(|(path, text)| SourceFile { path, text }));
    assert_eq!(Vec::from_iter(sheet.columns.iter().map(|it| it.code)), ["b", "d"]);
    assert_eq!(sheet.rows[0].grades, [Grade::No, Grade::Yes]);
}

#[test]
fn either_takes_the_highest_grade_unless_it_is_stated() {
    let source = "either d | D? | | a b\nif c => b+\nx | 1 | | | ~a c\ny | 1 | | | a d-";
    assert_eq!(facts(source), ["~a b+ c d+", "a -b -c d-"]);
}

#[test]
fn a_question_has_its_traits_and_the_kind_of_its_section() {
    let sheet =
        sheet("? k | K? | kind sure\nfor k\n? d | D? | vague expert\n? e | E? | for=all\nfor all\n? f | F?");
    let traits = Vec::from_iter(sheet.columns[3..].iter().map(|it| &it.traits));
    let kinds = Vec::from_iter(traits.iter().map(|it| (it.settles.as_str(), it.needs.as_str())));
    assert_eq!(kinds, [("k", ""), ("", "k"), ("", ""), ("", "")]);
    assert!(traits[0].stray_yes < traits[3].stray_yes && traits[3].stray_yes < traits[1].stray_yes);
    assert!(traits[1].unsure > 0 && traits[3].unsure == 0);
    assert_eq!(
        messages(&self::sheet("? d | D? | odd\n? e | E? | for=a").problems),
        ["t:1: unknown trait odd", "t:2: e is for a, which is not a kind"]
    );
}

#[test]
fn a_tree_sets_what_a_likelihood_is_worth() {
    let sheet = sheet(
        "popularity 1 10 100 4 5 6 7 8 9\nrarer [g] 2\nx | 3 | | |\n[g]\n[g/h]\ny | 4 | | |\nz | 1 | | |",
    );
    assert_eq!(Vec::from_iter(sheet.rows.iter().map(|row| row.popularity)), [100, 10, 1]);
}

#[test]
fn a_thing_keeps_all_that_its_line_says() {
    let knowledge =
        sheet("reword b | Far?\nthe Moon | 4 | 🌙 | luna, our moon | b").to_knowledge("").unwrap();
    let moon = knowledge.thing(knowledge.find_thing("luna").unwrap()).unwrap();
    assert_eq!((moon.name.text(), moon.name.article()), ("Moon", Article::The));
    assert_eq!((moon.popularity, moon.emoji.as_str(), moon.aliases.len()), (4, "🌙", 2));
    assert_eq!(moon.facts.get(knowledge.find_question("Far?").unwrap()).share(), Some(1.0));
    assert_eq!(moon.facts.get(QuestionId(0)).share(), Some(0.0));
}

#[test]
fn a_renamed_thing_keeps_its_old_name() {
    let row = &sheet("rename emu bird | an emu\nthe emu bird | 1 | | |").rows[0];
    assert_eq!((row.article, row.name, &row.other_names[..]), (Article::An, "emu", &["emu bird"][..]));
}

#[test]
fn a_tree_can_give_a_thing_one_more_name() {
    let row = &sheet("call Link from Zelda | Link\nLink from Zelda | 1 | | |").rows[0];
    assert_eq!((row.name, &row.other_names[..]), ("Link from Zelda", &["Link"][..]));
}

#[test]
fn every_bad_line_is_listed_with_its_place() {
    let source = "? a | Again?\nx | 1 | | | p q+ s=1\ny | 0 | | |\nz | 1\n[g/h]\nif a\nalso w | a\n\
        never a -b\nv | 1 | | | a+ b-";
    assert_eq!(
        messages(&sheet(source).problems),
        [
            "t:1: a is already declared at q:1",
            "t:2: unknown code p",
            "t:2: unknown code q",
            "t:2: unknown scale s",
            "t:3: expected a number from 1 to 9, found \"0\"",
            "t:4: expected 5 fields separated by |, found 2",
            "t:5: unknown group g",
            "t:6: a rule needs =>",
            "t:7: unknown thing w",
            "t:9: v breaks \"never a -b\"",
        ]
    );
}

#[test]
fn review_finds_repeats_poor_questions_and_things_too_alike() {
    let source = "? d | a\na guinea pig | 1 | | | a b d\na cavy | 1 | | Guinea-pig | a b+ c-";
    assert_eq!(
        messages(&sheet(source).review()),
        [
            "t:3: \"Guinea-pig\" is also at t:2",
            "t:1: \"a\" is also at q:1",
            "q:1: a is yes for nearly everything",
            "q:2: b is yes for nearly everything",
            "q:3: c is yes for nothing",
            "t:1: d does not end with a question mark",
            "t:3: cavy is too like guinea pig (t:2): they differ on d",
        ]
    );
}

#[test]
fn the_built_in_sources_pass_review() {
    for listed in manifest().unwrap() {
        let problems = messages(&listed.read().unwrap().compile().review());
        assert!(problems.is_empty(), "{}:\n{}", listed.title, problems.join("\n"));
    }
}

#[test]
fn the_wordings_are_of_every_built_in_question_and_no_other() {
    let wordings = Wordings::read().unwrap();
    let mut unused: Vec<_> = wordings.codes().collect();
    for listed in manifest().unwrap() {
        let sources = listed.read().unwrap();
        let sheet = sources.compile();
        assert_eq!(messages(&wordings.review(&sheet)), [""; 0]);
        unused.retain(|&code| sheet.columns.iter().all(|column| column.code != code));
    }
    assert_eq!(unused, [""; 0]);
}

#[test]
fn each_tree_loads_as_its_sources_say() {
    for (listed, pack) in manifest().unwrap().iter().zip(Pack::all()) {
        let compiled = listed.read().unwrap().compile().to_knowledge(&listed.title).unwrap();
        assert_eq!((pack.id(), pack.thing_count()), (listed.id.as_str(), compiled.things().count()));
        assert!(json::write(&pack.load()) == json::write(&compiled), "{}", listed.title);
    }
}

#[test]
fn every_released_name_still_names_a_thing_and_the_lists_are_complete() {
    for (listed, pack) in manifest().unwrap().iter().zip(Pack::all()) {
        let (sources, knowledge) = (listed.read().unwrap(), pack.load());
        let lost: Vec<_> =
            sources.released_names().filter(|name| knowledge.find_thing(name).is_none()).collect();
        assert!(lost.is_empty(), "{} must keep these as names or other names: {lost:?}", listed.title);
        assert!(
            sources.released_with(&sources.compile()) == sources.released,
            "to list its new codes and names, run: cargo run --example review_pack -- {} release",
            listed.id
        );
    }
}

#[test]
fn each_tree_wins_its_share_of_seeded_games() {
    const GAMES: usize = 1_000;
    for (listed, pack) in manifest().unwrap().iter().zip(Pack::all()) {
        let (player, mut engine) = (Player::new(pack.load()).unwrap(), Engine::new(pack.load()));
        let (rules, mut random) =
            (Rules { slip: 0.05, by_popularity: true, ..Rules::default() }, fastrand::Rng::with_seed(1));
        let won = (0..GAMES).filter(|_| player.play(&mut engine, rules, &mut random).unwrap().won).count();
        assert!(100 * won >= listed.least_win_percent * GAMES, "{} won {won} of {GAMES}", listed.title);
    }
}

#[test]
fn notes_name_what_the_tree_has_and_list_what_it_lacks() {
    let sheet = sheet("[g]\nx | 1 | | | a\n[g/h]\na y | 1 | | why | b\nz | 1 | | | c\n[gg]\nw | 1 | | |");
    let rules = "kind k, l | [g], -z, w, ?b\nkind m | [none]\nlend a | b d\nunfit e | a\nwhat".to_owned();
    let notes = Asking { rules, secrets: "# c\nwhy\nv\nthe z".to_owned(), daily: "v\nx".to_owned() }
        .notes("anything", &sheet);
    assert_eq!(notes.text, "secrets;1 2\ndaily;- 0\nkind;k,l;1;0-2 3-4\nlend;0;1");
    assert_eq!(notes.unknown, ["v", "v", "[none]", "d", "e", "what"]);
}

#[test]
fn some_tree_has_every_secret_kind_and_rule_and_anything_has_every_daily_secret() {
    let asking = Asking::read().unwrap();
    let lacks = |listed: &Listed| asking.notes(&listed.id, &listed.read().unwrap().compile()).unknown;
    let manifest = manifest().unwrap();
    let mut unknown = lacks(manifest.iter().find(|listed| listed.id == "anything").unwrap());
    for others in manifest.iter().map(lacks) {
        unknown.retain(|name| {
            others.contains(name) || asking::entries(&asking.daily).any(|daily| daily == name)
        });
    }
    assert_eq!(unknown, [""; 0]);
}

#[test]
fn no_release_changes_a_days_secret() {
    let asking = Asking::read().unwrap();
    let names = Vec::from_iter(asking::entries(&asking.daily));
    assert_eq!(twigged::internals::formats::link::checksum(&names.join("\n")), 6_669_074_079_104_131_966);

    let anything = Pack::from_id("anything").unwrap().load();
    let things =
        std::collections::HashSet::<_>::from_iter(names.iter().map(|name| anything.find_thing(name)));
    assert_eq!(things.len(), names.len(), "two days have one secret");
    assert!(names.len() >= 731, "a secret would come again within two years");
}
