// Fetches the code that scripts/lib/split cuts out of a release, for src/web/screens/later.rs. It
// replaces the splitter's own loader, which has no time limit and needs the host to know wasm's type.
import { initSync } from "./app.js";

/** Generous, since a slow connection is no failure. */
const TIMEOUT_MS = 60_000;

/** @type {RequestCache} */
let cache = "default";

/**
 * The name and the callback are what the `wasm_split` macro expects.
 * @param {number} callback Its place in the app's table of functions.
 * @param {number} data
 */
export async function __wasm_split_load_screens(callback, data) {
  const app = initSync();
  let hasArrived = false;
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(new URL("screens.wasm", import.meta.url), { cache, signal });
    await WebAssembly.instantiate(await response.arrayBuffer(), { __wasm_split: app });
    hasArrived = true;
  } catch (error) {
    console.error(error);
    // The browser may have cached the error page that came in its place.
    cache = "reload";
  }
  app.__indirect_function_table.get(callback)(data, hasArrived);
}
