//! What opening a built-in tree costs.

use twigged::knowledge::Knowledge;
use twigged::packs::{self, Pack, Sheet};

fn main() {
    divan::main();
}

#[divan::bench(args = Pack::ALL)]
fn thing_count(pack: Pack) -> usize {
    pack.thing_count()
}

#[divan::bench(args = Pack::ALL)]
fn question_codes(pack: Pack) -> Vec<&'static str> {
    pack.question_codes()
}

#[divan::bench(args = Pack::ALL)]
fn compile(pack: Pack) -> Sheet<'static> {
    packs::compile(&pack.source())
}

#[divan::bench(args = Pack::ALL)]
fn load(pack: Pack) -> Knowledge {
    pack.load()
}
