//! CSV tables, as spreadsheets save them.

use twigged::formats::csv;
use twigged::knowledge::Tally;

use crate::support::taught;
use crate::{assert_refused, read};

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
