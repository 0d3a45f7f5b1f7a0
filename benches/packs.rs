//! What opening a built-in tree costs, and what can be done to the largest.

use divan::Bencher;
use twigged::internals::formats::{self, Format};
use twigged::internals::merging;
use twigged::internals::packs::{Editions, Pack};
use twigged::internals::play::matcher::Matcher;
use twigged::knowledge::{Edit, Knowledge, Merger};

fn main() {
    divan::main();
}

fn largest() -> Pack {
    Pack::all().max_by_key(|pack| pack.thing_count()).unwrap()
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

#[divan::bench(sample_count = 5)]
fn check(bencher: Bencher) {
    let tree = largest().load();
    bencher.bench_local(|| tree.check());
}

#[divan::bench(sample_count = 3)]
fn rebuild(bencher: Bencher) {
    let tree = largest().load();
    bencher.bench_local(|| tree.rebuild().is_ok());
}

#[divan::bench(sample_count = 3)]
fn remove_the_first_question(bencher: Bencher) {
    let tree = largest().load();
    let &first = tree.tree().question(tree.tree().root().unwrap()).unwrap();
    bencher.with_inputs(|| tree.clone()).bench_local_refs(|tree| tree.apply(Edit::RemoveQuestion(first)));
}

#[divan::bench(args = [Format::Json, Format::Csv], sample_count = 2)]
fn import(bencher: Bencher, format: Format) {
    let file = format.write(&largest().load()).unwrap();
    bencher.bench_local(|| formats::read(file.as_bytes()).unwrap());
}

#[divan::bench(args = Pack::all(), sample_count = 2)]
fn merge_into(bencher: Bencher, pack: Pack) {
    let (editions, ours, theirs) = (Editions::embedded(), pack.load(), largest().load());
    bencher.bench_local(|| {
        let mut merger = Merger::new(ours.clone()).unwrap();
        merging::add(&mut merger, &theirs, &editions).unwrap();
        merger.finish().unwrap()
    });
}
