// What a player does, step by step. Each function runs in the page, so it can use only `probe`.
/* global probe */

/**
 * Runs as the page loads. A first visit ends once the page is kept for offline use. A later one
 * presses Start the moment that it shows, so that nothing has had time to get ready.
 */
export async function startUp() {
  const { find, give, record, rest, text } = probe;
  if (navigator.serviceWorker.controller) {
    await record("Start-up", () => find("Start"));
    await give("Start");
    await record("Start-up to first question", () => text("#prompt"));
  } else {
    await record("First visit, on Animals", () => find("Start"));
    await navigator.serviceWorker.ready;
    await rest();
  }
}

export async function importFile(content) {
  const { find, give, time, picking, visiting } = probe;
  await give(visiting("#/import"), () => find("Choose files"));
  await time("Import: read", picking("Benchmark.txt", content), () => find("Add this tree"));
  await time("Import: add", "Add this tree", () => find("Start"));
}

/** Returns once the choice is stored, since a reload before that would measure Animals. */
export async function choosePack(title) {
  await probe.give(new RegExp(title));
  while (localStorage.getItem("twigged:open") !== JSON.stringify(title.toLowerCase())) await probe.rest();
}

/** Plays to the first guess, accepts it, and starts again. */
export async function win({ label, seed }) {
  const { find, rest, text, time } = probe;
  const isGuess = () => find("Why this guess?");
  for (let turn = 0; !isGuess(); turn += 1) await time(label, (seed * 0x9e3779b1) & (1 << turn) ? "Yes" : "No");
  await time("Win and save", "Yes", () => text("#result"));
  if (seed % 2) {
    await time("Back after a win", "Back", isGuess);
    await rest();
    await probe.give("Yes", () => text("#result"));
  }
  await rest();
  await time("Play again", "Play again", () => text("#prompt"));
}

/** Says no to everything, teaches a new thing, takes the lesson back, and starts again. */
export async function teach(seed) {
  const { find, give, rest, text, time, typing } = probe;
  const name = `quixotic glyph ${seed}`;
  while (text("#prompt")) await give("No");
  if (find("Tell me what it was")) await give("Tell me what it was");
  for (const length of [1, 3, 10, name.length]) await time("Teach: a key", typing("#thing", name.slice(0, length)));
  await time("Teach: name it", "Next", () => find("Save the lesson") ?? find(/is new$/));
  if (find(/is new$/)) await give(/is new$/);
  await time("Teach: a key", typing("#question", `Is it a ${name}?`));
  await give("Yes");
  await time("Teach and save", "Save the lesson", () => find("Undo this lesson"));
  await rest();
  await time("Undo the lesson", "Undo this lesson", () => find("Next") ?? find("Tell me what it was"));
  await rest();
  if (find("Tell me what it was")) await give("Tell me what it was");
  await give("Skip and play again", () => text("#prompt"));
}

/** Types questions a key at a time in You guess, asks each, and gives up. */
export async function guess() {
  const { find, give, rest, text, time, typing, visiting } = probe;
  await time("You guess: open", visiting("#/guess"), () => text("#reply"));
  await rest();
  for (const typed of ["is it alive", "does it have stripes", "is it bigger than a cat", "is it an elefant"]) {
    for (let length = 1; length <= typed.length; length += 1) {
      await time("You guess: a key", typing("#question", typed.slice(0, length)));
    }
    await time("You guess: ask", () => document.querySelector(".offers button").click());
    if (!text("#reply")) return;
  }
  await give("Give up", () => find("Tell me"));
  await give("Tell me", () => text("main").includes("I would"));
}

export async function startClassic() {
  const { find, give, text, visiting } = probe;
  await give(visiting("#/"), () => find("Start"));
  await give(/^Classic/);
  await give("Start", () => text("#prompt"));
}

export async function edit() {
  const { find, give, rest, text, time, typing, visiting } = probe;
  await time("Open the tree view", visiting("#/tree"), () => text("[role=treeitem]"));
  await time("Search: focus", () => document.querySelector("#search").focus());
  await rest("Search: after the focus");
  await time("Search: first key", typing("#search", "a"), () => text("#hits"));
  for (const words of ["an", "ant", "does it", "does it have"]) await time("Search: next key", typing("#search", words));
  await give(typing("#search", ""));
  await give("Fold and go to the top");
  for (let swap = 0; swap < 2; swap += 1) {
    await time("Edit", "Swap yes and no");
    await rest("Save after an edit");
  }
  await give("Figures");
  await time("Rebuild", "Try a rebuild", () => text(".comparison, .editor-side [role=status] .notice"));
  if (find("Use the rebuilt tree")) {
    await time("Rebuild: apply", "Use the rebuilt tree");
    await give("Undo");
    await rest();
  }
}

/** Returns the link, unless the tree is too big for one. */
export async function share() {
  const { text, time, visiting } = probe;
  await time("Make a link", visiting("#/share"), () => text(".share") && !text(".share").includes("Making the link"));
  await time("Export JSON", "Download JSON", () => text("body").includes("Downloading"));
  return document.querySelector("input[aria-label=Link]")?.value;
}

export async function merge(content) {
  const { find, give, picking, rest, text, time, visiting } = probe;
  await give(visiting("#/merge"), () => text(".merge"));
  await rest();
  await time("Merge: compare", picking("Friend.txt", content), () => text(".merge button.primary.large"));
  await time("Merge: apply", () => document.querySelector(".merge button.primary.large").click(), () => find("Start"));
  await rest();
}

export async function openLink(link) {
  await probe.time("Open a link", probe.visiting(new URL(link).hash), () => probe.text("#prompt"));
}

/** Plays games as fast as the page answers. They are all won and learned, or all abandoned. */
export async function playMany({ games, learn }) {
  const { find, frame, give, rest, text } = probe;
  for (let game = 0; game < games; game += 1) {
    while (text("#prompt")) await give((find("Why this guess?") ? learn : Math.random() < 0.35) ? "Yes" : "No");
    if (find("Tell me what it was")) await give("Tell me what it was");
    await give(/play again$/i, () => text("#prompt"));
    await (game % 20 === 19 ? rest() : frame());
  }
  await rest();
}
