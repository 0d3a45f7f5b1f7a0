//! What merging costs at two sizes, in time and in peak memory (`max alloc`).

use divan::{AllocProfiler, Bencher};
use twigged::internals::packs::{Editions, Pack};
use twigged::internals::{formats, merging};
use twigged::knowledge::{Knowledge, Merged, Merger};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
}

fn read(text: &str) -> Knowledge {
    formats::read(text.as_bytes()).unwrap()
}

fn chain(name: &str, depth: usize) -> Knowledge {
    let level = |level| format!("Q:Is it {name} {level}?\nA:{name} {level}\n");
    read(&(0..depth).map(level).chain([format!("A:last {name}\n")]).collect::<String>())
}

fn merge(ours: &Knowledge, others: &[Knowledge]) -> Merged {
    let mut merger = Merger::new(ours.clone()).unwrap();
    others.iter().for_each(|other| _ = merging::add(&mut merger, other, &Editions::embedded()).unwrap());
    merger.finish().unwrap()
}

#[divan::bench(args = [3_000, 30_000], sample_count = 10)]
fn a_chain_into_animals(bencher: Bencher, depth: usize) {
    let (animals, chain) = (Pack::FIRST.load(), [chain("link", depth)]);
    bencher.bench(|| merge(&animals, &chain));
}

/// Each pupil has taught the starter tree five things.
#[divan::bench(args = [30, 300], sample_count = 10)]
fn pupils_files(bencher: Bencher, pupils: usize) {
    let tree = |bird: &str, beast: &str| read(&format!("Q:Can it fly?\n{bird}A:owl\n{beast}A:cat\n"));
    let pupil = |pupil| {
        let lesson = |number| format!("Q:Is it kind {pupil}-{number}?\nA:pet {pupil}-{number}\n");
        tree(&(0..2).map(lesson).collect::<String>(), &(2..5).map(lesson).collect::<String>())
    };
    let (starter, files) = (tree("", ""), Vec::from_iter((0..pupils).map(pupil)));
    bencher.bench(|| merge(&starter, &files));
}

#[divan::bench(args = [300, 3_000, 30_000], sample_count = 10)]
fn two_unrelated_chains(bencher: Bencher, depth: usize) {
    let (ours, theirs) = (chain("link", depth), [chain("ring", depth)]);
    bencher.bench(|| merge(&ours, &theirs));
}
