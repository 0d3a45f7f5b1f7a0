//! A tree's size, how deep its things lie, and who has been winning.

use leptos::prelude::*;

use super::editor::Editor;
use super::parts::{group, text, title};
use super::rebuild::rebuild;
use crate::knowledge::wording::{counted, grouped};
use crate::knowledge::{GameRecord, Kind};
use crate::view::stats::{DepthChart, results_over_time};

/// The panel. Reactive.
pub fn figures(editor: Editor) -> AnyView {
    editor.view.with(|known| {
        let is_guide = known.kind() == Kind::Guide;
        let mut sizes = vec![
            tile(known.distinct_things(), if is_guide { "outcome" } else { "thing" }),
            tile(known.questions().count(), "question"),
        ];
        sizes.extend((!is_guide).then(|| tile(known.games().len(), "game")));
        let mut parts = vec![group("tiles", sizes)];
        parts.extend(DepthChart::of(known).map(|chart| depths(&chart)));
        if !is_guide {
            parts.extend([rebuild(editor), wins(known.games())]);
        }
        group("figures", parts)
    })
}

fn tile(count: usize, noun: &str) -> AnyView {
    let plural = if count == 1 { "" } else { "s" };
    view! { <p><strong>{grouped(count)}</strong>{format!(" {noun}{plural}")}</p> }.into_any()
}

fn depths(measured: &DepthChart) -> AnyView {
    let [now, best] = measured.mean_tenths.map(|tenths| format!("{}.{}", grouped(tenths / 10), tenths % 10));
    let [deepest, least] = measured.deepest.map(grouped);
    let summary = format!(
        "A path has {now} questions on average, and {deepest} at most. An even tree of this size would have {best}, and {least} at most."
    );
    let bars: Vec<_> = measured.bars.iter().map(|bar| (bar.depths, [bar.now, bar.best])).collect();
    let chart = chart("side-by-side", &bars, ["This tree", "Best possible"], "Questions on the path");
    group("stack", vec![title("Depth"), chart, text("small", summary)])
}

fn wins(games: &[GameRecord]) -> AnyView {
    let mut parts = vec![title("Wins over time")];
    if games.is_empty() {
        parts.push(text("muted small", "Play a game, and the score will show here."));
    } else {
        let runs = results_over_time(games);
        let bars: Vec<_> = runs.iter().map(|run| (run.games, [run.stumped, run.guessed])).collect();
        let yours: usize = runs.iter().map(|run| run.stumped).sum();
        // Not “you”: a merge or an import brings other people's games.
        let summary = format!(
            "Players have won {}, and I have won {}.",
            counted(yours, "game"),
            grouped(games.len() - yours)
        );
        parts.extend([chart("stacked", &bars, ["Players won", "I won"], "Game"), text("small", summary)]);
    }
    group("stack", parts)
}

/// A bar chart of two series. Each bar has the range that it covers, and its two counts.
fn chart(
    class: &'static str,
    bars: &[([usize; 2], [usize; 2])],
    series: [&'static str; 2],
    axis: &'static str,
) -> AnyView {
    let height = |[a, b]: [usize; 2]| if class == "stacked" { a + b } else { a.max(b) };
    let tallest = bars.iter().map(|bar| height(bar.1)).max().unwrap_or(0).max(1);
    let bar = |&([first, last], counts): &([usize; 2], [usize; 2])| {
        let range =
            if first == last { grouped(first) } else { format!("{} to {}", grouped(first), grouped(last)) };
        let words = format!(
            "{axis} {range}. {}: {}. {}: {}.",
            series[0],
            grouped(counts[0]),
            series[1],
            grouped(counts[1])
        );
        let [one, other] = counts.map(|count| format!("{}%", (count * 100).div_ceil(tallest)));
        view! { <div role="img" aria-label=words.clone() title=words.clone()><i style:height=one /><i style:height=other /></div> }
    };
    let ends =
        [bars.first().map(|bar| bar.0[0]), bars.last().map(|bar| bar.0[1])].map(|end| end.map(grouped));
    let [first, last] = ends;
    view! {
        <figure class="chart">
            <figcaption><span>{series[0]}</span><span>{series[1]}</span></figcaption>
            <div class=format!("bars {class}")>{bars.iter().map(bar).collect::<Vec<_>>()}</div>
            <div class="axis" aria-hidden="true"><span>{first}</span><span>{axis}</span><span>{last}</span></div>
        </figure>
    }
    .into_any()
}
