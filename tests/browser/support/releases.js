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
import { DIST } from "./server.js";

const AFTER_BUILD = fileURLToPath(new URL("../../../scripts/lib/after-build", import.meta.url));

/**
 * Writes a release into `folder` whose hashed files all have new names, as after a real deploy.
 * Its script sets `globalThis.release` to `name`.
 */
export function makeRelease(folder, name) {
  cpSync(DIST, folder, { recursive: true });
  const index = join(folder, "index.html");
  let page = readFileSync(index, "utf8");
  for (const file of readdirSync(folder).filter((file) => /-[0-9a-f]{8,}/.test(file))) {
    const renamed = `${name}-${file}`;
    renameSync(join(folder, file), join(folder, renamed));
    page = page.replaceAll(file, renamed);
    if (file.endsWith(".js")) {
      appendFileSync(join(folder, renamed), `\nglobalThis.release = "${name}";`);
    }
  }
  writeFileSync(index, page);
  execFileSync(AFTER_BUILD, { env: { ...process.env, TRUNK_STAGING_DIR: folder } });
  return folder;
}
