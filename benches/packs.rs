//! What opening a built-in tree costs, and matching its questions.

use divan::Bencher;
use twigged::internals::packs::Editions;
use twigged::internals::play::matcher::Matcher;
use twigged::knowledge::Knowledge;
use twigged::packs::Pack;

fn main() {
    divan::main();
}

#[divan::bench(args = Pack::all())]
fn load(pack: Pack) -> Knowledge {
    pack.load()
}

#[divan::bench(args = Pack::all())]
fn prepare_matcher(bencher: Bencher, pack: Pack) {
    let editions = Editions::embedded();
    let edition = editions.get_or_empty(Some(pack));
    bencher.bench_local(|| Matcher::new(&edition.knowledge, &edition.wordings));
}

#[divan::bench(args = Pack::all())]
fn match_a_question(bencher: Bencher, pack: Pack) {
    let editions = Editions::embedded();
    let edition = editions.get_or_empty(Some(pack));
    let matcher = Matcher::new(&edition.knowledge, &edition.wordings);
    bencher.bench_local(|| matcher.find("dose it live in big grups and eat peeple at ni", 4, &|_| 1.0));
}
