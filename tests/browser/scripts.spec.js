// The scripts that build the site.
import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { DIST } from "./support/server.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const run = (program, options, settings) =>
  spawnSync(program, options, { cwd: ROOT, env: { ...process.env, ...settings }, encoding: "utf8" });

for (const NO_COLOR of ["1", "yes", ""]) {
  test(`Trunk runs with NO_COLOR="${NO_COLOR}"`, () => {
    const { status, stderr } = run("bash", ["-c", "source scripts/lib/tools.sh && trunk config show"], { NO_COLOR });
    expect(status, stderr).toBe(0);
  });
}

test("the build stops, naming the tree, if a built-in tree's file is missing", () => {
  const site = test.info().outputPath("site");
  cpSync(DIST, site, { recursive: true });
  const named = (folder, pattern) => join(folder, readdirSync(folder).find((file) => pattern.test(file)));
  rmSync(named(join(site, "trees"), /^anything/));
  writeFileSync(join(named(site, /^app-/), "app_bg.wasm"), "anything-0123456789abcdef.json");

  const { status, stderr } = run("scripts/lib/add-trees", [site]);
  expect(stderr).toContain('The built-in tree "anything"');
  expect(status).toBe(1);
});
