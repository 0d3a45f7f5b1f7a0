//! CSV tables, as spreadsheets save them.

use twigged::internals::formats::{self, Choices, Contents, Topic, csv};
use twigged::internals::packs::Editions;
use twigged::knowledge::Tally;

use crate::support::taught;
use crate::{assert_doubted, assert_refused, read};

const CLEAN: &str = "thing,Flies?,\"Big, or tall?\"\nowl,1,0.25\n\"dog, large\",0,\n";

fn rewritten(table: &str) -> String {
    csv::write(&read(table)).unwrap()
}

#[test]
fn tables_read_alike_however_they_are_saved() {
    let tables = [
        CLEAN,
        "Name;Flies?;Big, or tall?\nowl;Yes;0,25\ndog, large;NO;\n",
        "\tFlies?\tBig, or tall?\n owl \t TRUE \t25%\ndog, large\tfalse\t?\n",
        "sep=;\nName;Flies?;Big, or tall?\nowl;y;.25\n;;\ndog, large;n;n/a\n",
        "Animals, class 7b,,,\n,,,\nName,Flies?,\"Big, or tall?\",\nowl,1.0,\"0,25\",\n\"dog, large\",0,,\n",
        ",,,\n,Name,Flies?,\"Big, or tall?\"\n,owl,1,0.25\n,\"dog, large\",0,\n",
        "id,Name,Flies?,\"Big, or tall?\"\n1,owl,1,0.25\n2,\"dog, large\",0,\n",
        "Flies?,\"Big, or tall?\",Name\n1,0.25,owl\n0,,\"dog, large\"\n",
        "Name|Flies?|Big, or tall?|Notes\nowl|1|0.25|hoots\nName|Flies?|Big, or tall?|Notes\ndog, large|0||\n",
        "Notes,Name,Flies?,\"Big, or tall?\"\nhoots,owl,1,0.25\n,\"dog, large\",0,\n",
    ];
    for table in tables {
        assert_eq!(rewritten(table), CLEAN, "{table}");
    }
    assert_eq!(read(tables[4]).title(), "Animals");
    assert_eq!(read(tables[8]).things().next().unwrap().1.note, "hoots");
}

#[test]
fn rows_for_one_thing_add_up() {
    let knowledge = read("name,Pet?\nRat,yes\na rat,no\nrat,no\n");
    let (rat, pet) = (knowledge.find_thing("rat").unwrap(), knowledge.find_question("pet").unwrap());
    let one = Tally::ONE * csv::ANSWERS_PER_CELL;
    assert_eq!(knowledge.facts_of(rat).get(pet), Tally { yes: one, no: 2 * one });
}

#[test]
fn doubtful_tables_are_refused_at_their_line() {
    assert_refused("name,Flies?,Big?\n\n\nowl,yes,no\ncat,no,3\n", 5, "“3” under “Big?”");
    assert_refused("name,Flies?,Big?\nowl,yse,nope\ncat,no,no\n", 2, "“yse” under “Flies?”");
    assert_refused("name,Flies?,Big?\nowl,yes,no\ncat,no", 3, "has 2 cells, but the header has 3");
    assert_refused("name,Flies?\nowl,0,5\ncat,0\n", 2, "no question above it");
    assert_refused("name,Flies?\nowl,yes\n,no\n", 3, "blank");
    assert_refused("owl,yes,no\ncat,no,no\n", 1, "needs a header");
    assert_refused("name,Flies?,Big?\n", 1, "no row");
}

#[test]
fn no_name_becomes_a_formula() {
    let knowledge = taught("@SUM(A1)? =1+1 +x? '-2 a;=b");
    let table = csv::write(&knowledge).unwrap();
    assert_eq!(table, "thing,'@SUM(A1)?,'+x?\n'=1+1,1,\n''-2,0,1\n\"a;=b\",0,0\n");
    assert_eq!(rewritten(&table), table);
}

#[test]
fn many_rows_add_up_alike_in_either_order() {
    let (yes, no) = ("dog,1\n".repeat(2000), "dog,0\n".repeat(700));
    for rows in [[&*yes, &no].concat(), [&*no, &yes].concat()] {
        assert_eq!(rewritten(&format!("name,Barks?\n{rows}")), "thing,Barks?\ndog,0.74\n");
    }
}

#[test]
fn many_places_add_up_without_favouring_the_last() {
    let chain = |count: usize| "Q:Barks?\nA:dog\n".repeat(count) + "A:cat\n";
    // Each dog has one yes, and a no for every question above it.
    assert_eq!(rewritten(&chain(99)), "thing,Barks?\ndog,0.02\ncat,0\n");
}

#[test]
fn rows_and_columns_that_are_added_up_are_named() {
    assert_doubted("name,Big?,Pet?\ncow,yes,no\ndog,yes,yes\ndog,no,no\n", Topic::Repeats, 4, "“dog”");
    assert_doubted("name,Big?,big\ncow,1,0\nant,0,0\n", Topic::Repeats, 1, "“big”");
}

#[test]
fn a_row_of_totals_is_not_a_thing() {
    let table = "name,Barks?\ndog,1\ncat,0\nTotal,1\n";
    assert_eq!(rewritten(table), "thing,Barks?\ndog,1\ncat,0\n");
    assert_doubted(table, Topic::Totals, 4, "“Total”");
}

#[test]
fn a_quote_that_is_never_closed_is_refused() {
    let head = "thing,Barks?,Notes\nowl,0,\n";
    assert_refused(format!("{head}dog,1,\"good boy\ncat,0,\nfox,1,\n"), 3, "“good boy” is never closed");
    assert_refused(format!("{head}dog,1,\"good boy\ncat,0,\nfox,1,\"sly\"\n"), 3, "never closed");
    assert_refused("name,Barks?\n\"dog,1\ncat,0\n", 2, "never closed");
    assert_refused("name,\"Barks?\ndog,1\ncat,0\n", 1, "never closed");
    assert_doubted(&format!("{head}dog,1,\"good\ncat,0,\nfox,1,9\"\n"), Topic::LongCell, 3, "look like rows");

    let closed = read(format!("{head}dog,1,\"a \"\"good\"\"\nboy \" \ncat,0,\n"));
    assert_eq!(closed.things().nth(1).unwrap().1.note, "a \"good\"\nboy");
}

const KITCHEN: &str = "thing,Is it hot?,Is it metal?\nkettle,1,1\nspoon,0,1\ntowel,0,0\n";

fn kitchen(yes: &str, no: &str) -> String {
    KITCHEN.replace('1', yes).replace('0', no)
}

#[test]
fn cells_are_read_in_many_languages() {
    for pair in
        "ja/nein Oui/Non sí/no S/N J/N V/F да/нет はい/いいえ ✅/❌ ✔️/✖️ ○/× yes/x x/no +/- \u{200f}כן/לא"
            .split(' ')
    {
        let (yes, no) = pair.split_once('/').unwrap();
        assert_eq!(rewritten(&kitchen(yes, no)), KITCHEN, "{pair}");
    }
}

#[test]
fn a_blank_is_no_in_a_table_that_never_says_no() {
    for yes in ["Y", "x", "✓", "1"] {
        assert_eq!(rewritten(&kitchen(yes, "")), KITCHEN);
        assert_doubted(&kitchen(yes, ""), Topic::Blanks, 3, "an empty cell was taken as no");
    }
    let unknown = "thing,Barks?,Flies?\ndog,1,?\nowl,?,1\n";
    assert_eq!(rewritten(unknown), unknown);
    assert_eq!(
        rewritten("name,Barks?,Flies?\ndog,yes,x\nowl,,yes\n"),
        "thing,Barks?,Flies?\ndog,1,0\nowl,,1\n"
    );
}

#[test]
fn an_x_is_no_beside_yes_and_refused_beside_both() {
    assert_doubted(&kitchen("yes", "x"), Topic::Crosses, 3, "“x” was taken as no");
    assert_refused("name,Barks?\ndog,x\ncat,no\nfox,yes\n", 2, "could mean yes or no");
}

#[test]
fn questions_may_run_down_the_side() {
    for corner in ["question", "", "Kitchen"] {
        let table = format!("{corner},kettle,spoon,towel\nIs it hot?,1,0,0\nIs it metal?,1,1,0\n");
        assert_eq!(rewritten(&table), KITCHEN);
        assert_doubted(&table, Topic::Orientation, 1, "each column");
    }
    assert_eq!(rewritten(",cat,owl\nhas fur,1,0\n"), "thing,has fur\ncat,1\nowl,0\n");
    assert_eq!(rewritten("game,Is it old?\nGuess Who?,1\n"), "thing,Is it old?\nGuess Who?,1\n");
}

#[test]
fn a_programs_column_names_become_questions() {
    assert_eq!(
        rewritten("name,is_sweet,has_a_stone,isRed,can-fly,island,x-ray,iPhone\nfig,1,0,0,0,0,0,0\n"),
        "thing,Is sweet?,Has a stone?,Is red?,Can fly?,island,x-ray,iPhone\nfig,1,0,0,0,0,0,0\n"
    );
}

#[test]
fn known_words_show_which_way_round_a_table_with_no_questions_is() {
    let table = ",dog,cat,bird\nbarks,1,0,0\nflies,0,0,1\npurrs,0,1,0\n";
    assert_eq!(rewritten(table), "thing,barks,flies,purrs\ndog,1,0,0\ncat,0,0,1\nbird,0,1,0\n");
    assert_doubted(table, Topic::Orientation, 1, "each column");
    assert_doubted(",dog,cat\nzoomy,1,0\naloof,0,1\n", Topic::Orientation, 1, "each row");
}

#[test]
fn tables_the_usual_way_round_raise_no_doubt_and_need_no_built_in_tree() {
    let tables = [
        ",barks,flies,purrs\ndog,1,0,0\nbird,0,1,0\n",
        ",milk,egg,wool\ncows,1,0,0\nhens,0,1,0\nflies,0,1,0\n",
        ",big,red\nzorp,1,0\nblip,0,1\n",
        "recipe,egg,milk\nclafoutis,1,1\nsyllabub,0,1\n",
    ];
    for (table, editions) in tables.iter().flat_map(|it| [(it, Editions::none()), (it, Editions::embedded())])
    {
        let Ok(Contents::Tree(reading)) = formats::import(table.as_bytes(), Choices::default(), &editions)
        else {
            panic!("{table}")
        };
        assert_eq!(reading.doubts, [], "{table}");
    }
}

#[test]
fn markdown_tables_are_read() {
    let tables = [
        "| thing | Flies? | Big, or tall? |\n|---|:-:|--:|\n| owl | yes | 0.25 |\n| dog, large | no | |\n",
        "Name | Flies? | Big, or tall?\n:--- | --- | -\nowl | 1 | 25%\ndog, large | 0 | ?\n",
        "# Pets, mostly\n\n| | **Flies?** | Big, or tall? |\n| - | - | - |\n| **owl** | `1` | .25 |\n|dog, large|0||\n",
    ];
    for table in tables {
        assert_eq!(rewritten(table), CLEAN, "{table}");
    }
    assert_eq!(read(tables[2]).title(), "Pets, mostly");
    let marks = "|name|Old?|\n|-|-|\n|\"Jaws|1|\n|this \\| that|0|\n";
    assert_eq!(rewritten(marks), "thing,Old?\n\"\"\"Jaws\",1\n\"this | that\",0\n");
    assert_doubted(&format!("{}\nHope this helps!", tables[0]), Topic::LeftOut, 6, "“Hope this helps!”");
    assert_refused(tables[0].replace("no", "nah?!"), 4, "under “Flies?”");
}

#[test]
fn a_guide_is_a_row_for_each_way_and_reads_back() {
    let guide = read(
        "Guide:\nOn?\n  Yes: Lit?\n    Yes: Yes\n    No: Lit?\n      Yes: 1\n      No: (unfinished)\n  No: Lit?\n    Yes: No\n    No: Yes\n",
    );
    let table = "guide outcome,On?,Lit?,Lit?\nYes,1,1,\n1,1,0,1\n(unfinished),1,0,0\nNo,0,1,\nYes,0,0,\n";
    assert_eq!(csv::write(&guide).unwrap(), table);
    assert_eq!(rewritten(table), table);
    assert_eq!(rewritten("guide outcome;On?;Lit?;Lit?\nYes;no;no\n1;1;0;1\nNo;0;1\nYes;1;1\n"), table);
    for (rows, problem) in [("a,1\nb,0.5", "neither yes nor no"), ("a,1\nb,", "tells this row from others")] {
        let error = formats::read(format!("guide outcome,On?\n{rows}").as_bytes()).unwrap_err();
        assert!(error.line == Some(3) && error.to_string().contains(problem), "{error}");
    }
}
