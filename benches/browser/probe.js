// The benchmark's hands and stopwatch. They run in the page before the app, as `window.probe`.

export function installProbe() {
  const FRAME = 1000 / 60;
  const PATIENCE = 120_000;
  const calls = { depth: 0, total: 0 };
  let samples = [];
  let memory;
  let phase = 0;

  // All of the app's work begins with a call into the wasm, so timing those calls times the app.
  const timed = (call) => (...values) => {
    const start = calls.depth++ === 0 ? performance.now() : 0;
    try {
      return call(...values);
    } finally {
      if (--calls.depth === 0) calls.total += performance.now() - start;
    }
  };
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...values) => {
    const { instance, module } = await instantiate(...values);
    const exports = { ...instance.exports };
    for (const [name, value] of Object.entries(exports)) {
      // Allocating is part of a call that is already being timed.
      if (typeof value === "function" && !/alloc|free/.test(name)) exports[name] = timed(value);
    }
    memory = exports.memory;
    return { instance: { exports }, module };
  };

  const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
  const nextTask = () => window.scheduler.postTask(() => {}, { priority: "user-blocking" });
  const frame = () => new Promise(requestAnimationFrame).then(nextTask);
  const text = (selector) => document.querySelector(selector)?.textContent;

  /** The control with this name, or whose name fits this pattern. */
  const find = (name) =>
    [...document.querySelectorAll("button, a, label")].find((control) => {
      const words = (control.ariaLabel ?? control.textContent).trim();
      return name instanceof RegExp ? name.test(words) : name === words;
    });

  /** Resolves once `holds`, which is tried after each change to the page. */
  const until = (holds) =>
    new Promise((resolve, reject) => {
      const finish = (settle) => {
        observer.disconnect();
        clearTimeout(timer);
        settle();
      };
      const observer = new MutationObserver(() => holds() && finish(resolve));
      const giveUp = () => reject(new Error(`Waited in vain for ${holds}. The page says: ${text("main")}`));
      const timer = setTimeout(() => finish(giveUp), PATIENCE);
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
      if (holds()) finish(resolve);
    });

  /** Records the time until the frame that shows `isDone` is drawn, and the app's share of it. */
  async function record(label, isDone, start = 0, scriptBefore = 0) {
    await until(isDone);
    await frame();
    samples.push({ label, paint: performance.now() - start, script: calls.total - scriptBefore });
  }

  /** The function that gives an input, with any search for its control already done. */
  function prepare(input) {
    if (typeof input === "function") return input;
    const control = find(input);
    if (!control) throw new Error(`There is no "${input}". The page says: ${text("main")}`);
    return () => control.click();
  }

  window.probe = {
    text,
    find,
    until,
    record,
    frame,
    wasmBytes: () => memory.buffer.byteLength,

    /** Hands over what has been recorded. */
    takeSamples() {
      const taken = samples;
      samples = [];
      return taken;
    },

    /** Gives an input, untimed: the name of a control to press, or a function. */
    async give(input, isDone = () => true) {
      prepare(input)();
      await nextTask();
      await until(isDone);
    },

    /** Times an input. People press at any point between two frames, and so does this. */
    async time(label, input, isDone = () => true) {
      const act = prepare(input);
      await frame();
      phase = (phase + 0.618) % 1;
      await pause(phase * FRAME);
      const [start, scriptBefore] = [performance.now(), calls.total];
      act();
      await record(label, isDone, start, scriptBefore);
    },

    /** Waits out the work that the app puts off until after an input, and records it if asked. */
    async rest(label) {
      const scriptBefore = calls.total;
      await pause(250);
      await frame();
      if (label) samples.push({ label, script: calls.total - scriptBefore });
    },

    /** The input of typing into a field. */
    typing: (selector, words) => () => {
      const field = document.querySelector(selector);
      field.value = words;
      field.dispatchEvent(new InputEvent("input", { bubbles: true }));
    },

    /** The input of picking a file. */
    picking(name, content) {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], name));
      return () => {
        const picker = document.querySelector("input[type=file]");
        picker.files = transfer.files;
        picker.dispatchEvent(new Event("change", { bubbles: true }));
      };
    },

    /** The input of following a link. */
    visiting: (hash) => () => (location.hash = hash),
  };
}
