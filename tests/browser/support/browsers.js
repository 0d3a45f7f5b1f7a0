// Finds Chromium when Playwright is run without scripts/test.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The Chromium in TWIGGED_CHROMIUM or on PATH; else undefined, for Playwright's own. */
export function chromiumPath() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.TWIGGED_CHROMIUM || candidates.find(existsSync);
}
