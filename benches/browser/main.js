// Times the built site in Chromium, and prints Markdown.
//
//   FILE...         more trees to measure, as UTF-8 in any format that Import reads
//   --only PATTERN  only the trees whose names match
//   --rounds N      rounds for each tree; 0 skips the timings
//   --slowdown N    Chromium's CPU slowdown; may be repeated
//   --games N       games in the memory test; 0 skips it
//
// Each round takes a clean profile through steps.js. A step is timed from its input event until its
// result is drawn, so it includes a wait of up to 17 ms for a frame. The figure in brackets is the
// time inside the wasm, with its DOM calls. Both are medians. "Start-up" is a later visit, on which
// Start is pressed at once. In the memory test, any growth over abandoned games is a leak.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { chromiumPath } from "../../tests/browser/support/browsers.js";
import { serve } from "../../tests/browser/support/server.js";
import { installProbe } from "./probe.js";
import { figure, table, timings } from "./report.js";
import * as steps from "./steps.js";
import { taughtTree } from "./trees.js";

const LEAVES = 9942;
const MEGABYTE = 2 ** 20;

const { values: options, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: "string", default: "3" },
    slowdown: { type: "string", multiple: true, default: ["1", "4"] },
    games: { type: "string", default: "1000" },
    only: { type: "string", default: "" },
  },
});

/** Each tree is imported from `content`, or else is built in. `friend` is merged into it. */
const generated = (name, leaves) => ({ name, content: taughtTree(leaves, 1), friend: taughtTree(leaves, 2) });
const fromFile = (path) => ({ name: basename(path), content: readFileSync(path, "utf8"), friend: taughtTree(LEAVES, 2) });
const [tiny, anything] = [generated("3 nodes", 2), { name: "Anything", friend: taughtTree(1000, 2) }];
const trees = [tiny, anything, ...files.map(fromFile), generated("9,942 leaves", LEAVES), generated("99,420 leaves", 10 * LEAVES)];
const isWanted = (tree) => new RegExp(options.only).test(tree.name);

const site = await serve();
// An isolated page gets a clock that ticks in microseconds.
site.intercept = (_file, response) => {
  response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
  response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
  return false;
};
const browser = await chromium.launch({ executablePath: chromiumPath() });

/** Gives `use` a clean phone-sized profile with the tree open, and returns all that was timed. */
async function visit(tree, slowdown, use) {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
  await context.addInitScript(`(${installProbe})(); if (location.host) window.started = (${steps.startUp})();`);
  const page = await context.newPage();
  page.on("pageerror", (error) => console.error(error));
  const devtools = await context.newCDPSession(page);
  const samples = [];
  const run = async (step, argument) => {
    const result = await page.evaluate(step, argument);
    samples.push(...(await page.evaluate(() => window.probe.takeSamples())));
    return result;
  };
  const wasmMegabytes = async () => (await page.evaluate(() => window.probe.wasmBytes())) / MEGABYTE;
  const weigh = async (label) => samples.push({ label, megabytes: await wasmMegabytes() });

  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(site.url);
  await run(() => window.started);
  await (tree.content ? run(steps.importFile, tree.content) : run(steps.choosePack, tree.name));
  await page.reload();
  await run(() => window.started);
  await use({ run, weigh, wasmMegabytes, devtools });
  await context.close();
  return samples;
}

const round = (tree, slowdown) =>
  visit(tree, slowdown, async ({ run, weigh }) => {
    const play = async (label) => {
      for (const seed of [1, 2, 3, 4]) await run(steps.win, { label, seed });
    };
    await weigh("Memory at the first question");
    await play("Answer");
    await run(steps.teach, 1);
    if (!tree.content) await run(steps.guess);
    await run(steps.startClassic);
    await play("Answer in Classic");
    await run(steps.edit);
    const link = await run(steps.share);
    await run(steps.merge, tree.friend);
    if (link) await run(steps.openLink, link);
    await weigh("Memory at its peak");
  });

/** What the page holds after a warm-up, and after each half of the games. */
async function endurance(tree, games, learn) {
  const rows = [];
  await visit(tree, 1, async ({ run, wasmMegabytes, devtools }) => {
    let played = 0;
    for (const batch of [games / 10, games / 2, games / 2].map(Math.round)) {
      await run(steps.playMany, { games: batch, learn });
      played += batch;
      await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize } = await devtools.send("Runtime.getHeapUsage");
      const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
      const stored = await run(() => Object.entries(localStorage).flat().join("").length);
      const sizes = [await wasmMegabytes(), usedSize / MEGABYTE].map((size) => size.toFixed(2));
      rows.push([`${tree.name}, ${learn ? "learned" : "abandoned"}`, played, ...sizes, nodes, jsEventListeners, figure(stored)]);
    }
  });
  return rows;
}

console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}.`);
for (const slowdown of Number(options.rounds) > 0 ? options.slowdown.map(Number) : []) {
  const byTree = new Map(trees.filter(isWanted).map((tree) => [tree.name, []]));
  // Taking the trees in turn spreads any disturbance over all of them.
  for (let count = 0; count < Number(options.rounds); count += 1) {
    for (const tree of trees.filter(isWanted)) byTree.get(tree.name).push(...(await round(tree, slowdown)));
  }
  console.log(`\nMilliseconds to paint (in script), with the CPU slowed ${slowdown} times:\n\n${timings(byTree)}`);
}
if (Number(options.games) > 0) {
  const rows = [];
  for (const tree of [tiny, anything].filter(isWanted)) {
    for (const learn of [false, true]) rows.push(...(await endurance(tree, Number(options.games), learn)));
  }
  console.log(`\n${table(["", "Games", "Wasm MB", "JS heap MB", "DOM nodes", "Listeners", "Stored units"], rows)}`);
}
await browser.close();
site.close();
