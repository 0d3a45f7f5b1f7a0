//! The figures behind the charts: how deep things lie, and who has been winning.

use crate::knowledge::{GameRecord, Knowledge};
use crate::tree::Node;

/// The most bars in a chart.
const MOST_BARS: usize = 16;

/// The ends of a tree that lie within a range of depths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DepthBar {
    /// The least and greatest depth.
    pub depths: [usize; 2],
    /// How many there are.
    pub now: usize,
    /// How many there would be if every question split its things evenly.
    pub best: usize,
}

/// How deep the ends of a tree lie, beside the best possible for so many ends.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DepthChart {
    /// From the shallowest to the deepest.
    pub bars: Vec<DepthBar>,
    /// The mean depth in tenths, now and at best.
    pub mean_tenths: [usize; 2],
    /// The greatest depth, now and at best.
    pub deepest: [usize; 2],
}

impl DepthChart {
    /// Measures a tree, unless it has no leaf.
    pub fn of(knowledge: &Knowledge) -> Option<Self> {
        let leaves = knowledge.tree().preorder().filter(|visit| matches!(visit.node, Some(Node::Leaf(_))));
        let depths: Vec<usize> = leaves.map(|visit| visit.depth).collect();
        let (shallowest, deepest) = (*depths.iter().min()?, *depths.iter().max()?);

        // An even tree has its leaves on two neighbouring levels.
        let (count, level) = (depths.len(), depths.len().ilog2() as usize);
        let lower = 2 * (count - (1 << level));
        let first = shallowest.min(level);
        let width = (deepest - first + 1).div_ceil(MOST_BARS);
        let bar =
            |start: usize| DepthBar { depths: [start, deepest.min(start + width - 1)], now: 0, best: 0 };
        let mut bars: Vec<_> = (first..=deepest).step_by(width).map(bar).collect();
        for depth in &depths {
            bars[(depth - first) / width].now += 1;
        }
        for (depth, leaves) in
            [(level, count - lower), (level + 1, lower)].into_iter().filter(|best| best.1 > 0)
        {
            bars[(depth - first) / width].best += leaves;
        }

        let totals = [depths.iter().map(|&depth| depth as u64).sum(), (count * level + lower) as u64];
        let mean_tenths = totals.map(|total| ((total * 10 + count as u64 / 2) / count as u64) as usize);
        Some(Self { bars, mean_tenths, deepest: [deepest, level + usize::from(lower > 0)] })
    }
}

/// The results of some games in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Results {
    /// The number of the first and of the last game, from 1.
    pub games: [usize; 2],
    /// How many the player won, by stumping Twigged.
    pub stumped: usize,
    /// How many Twigged won.
    pub guessed: usize,
}

/// Splits games into runs of equal length, oldest first. The last may be shorter.
pub fn results_over_time(games: &[GameRecord]) -> Vec<Results> {
    let length = games.len().div_ceil(MOST_BARS).max(1);
    let results = games.chunks(length).enumerate().map(|(at, run)| {
        let guessed = run.iter().filter(|game| game.guessed).count();
        Results { games: [at * length + 1, at * length + run.len()], stumped: run.len() - guessed, guessed }
    });
    results.collect()
}

#[cfg(test)]
mod tests {
    use super::super::samples::{chain, even, taught};
    use super::*;
    use crate::knowledge::{GameId, ThingId};

    #[test]
    fn a_lopsided_tree_is_compared_with_an_even_one() {
        let chart = DepthChart::of(&chain(4)).unwrap();
        let bars: Vec<_> = chart.bars.iter().map(|bar| (bar.depths[0], bar.now, bar.best)).collect();
        assert_eq!(bars, [(1, 1, 0), (2, 1, 3), (3, 1, 2), (4, 2, 0)]);
        assert_eq!((chart.mean_tenths, chart.deepest), ([28, 24], [4, 3]));
    }

    #[test]
    fn any_tree_makes_a_short_chart_that_counts_every_leaf() {
        assert_eq!(DepthChart::of(&taught(["a?"])), None);
        for known in [even(0), even(5), chain(20_000), taught("a? _ b? _ cat".split(' '))] {
            let (bars, leaves) = (DepthChart::of(&known).unwrap().bars, known.tree().leaves().count());
            assert!(bars.len() <= MOST_BARS);
            assert_eq!(
                bars.iter().fold((0, 0), |sum, bar| (sum.0 + bar.now, sum.1 + bar.best)),
                (leaves, leaves)
            );
        }
    }

    #[test]
    fn games_are_counted_in_runs() {
        let game = |n| GameRecord {
            id: GameId(n),
            day: 0,
            guessed: n >= 3,
            turns: 1,
            thing: ThingId(0),
            answers: Vec::new(),
            contrast: None,
        };
        let runs = results_over_time(&(0..17).map(game).collect::<Vec<_>>());
        assert_eq!(runs[1], Results { games: [3, 4], stumped: 1, guessed: 1 });
        assert_eq!(runs.last(), Some(&Results { games: [17, 17], stumped: 0, guessed: 1 }));
    }
}
