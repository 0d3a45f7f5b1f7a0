// Makes later releases from the built site, for the tests of updates.
import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test } from "./fixtures.js";
import { DIST } from "./server.js";

const ADD_HASHES = fileURLToPath(new URL("../../../scripts/lib/add-hashes", import.meta.url));

/**
 * Writes a release into `folder` whose hashed files all have new names, as after a real deploy.
 * Its script sets `globalThis.release` to `name`.
 */
function makeRelease(folder, name) {
  cpSync(DIST, folder, { recursive: true });
  const index = join(folder, "index.html");
  let page = readFileSync(index, "utf8");
  for (const file of readdirSync(folder).filter((file) => /-[0-9a-f]{8,}/.test(file))) {
    const renamed = `${name}-${file}`;
    renameSync(join(folder, file), join(folder, renamed));
    page = page.replaceAll(file, renamed);
    if (file.startsWith("app-")) {
      appendFileSync(join(folder, renamed, "app.js"), `\nglobalThis.release = "${name}";`);
    }
  }
  writeFileSync(index, page);
  execFileSync(ADD_HASHES, [folder]);
  return folder;
}

/** Puts a new release on the site. */
export function deploy(site, name) {
  site.folder = makeRelease(test.info().outputPath(name), name);
}

/** The name of the release that a page runs. */
export const runningRelease = (page) => page.evaluate(() => globalThis.release ?? "first");

/** Opens the page, and waits until the service worker has stored the release. */
export async function visit(page, address = "./") {
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}
