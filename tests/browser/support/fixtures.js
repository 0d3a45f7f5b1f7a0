// The `test` that every spec imports. Each test gets a server of its own, and fails on an uncaught
// error, a Rust panic, a Content-Security-Policy violation or a request to another origin.
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

const CSP_VIOLATION = "CSP violation:";

async function watchForProblems(context, site, problems) {
  context.on("weberror", (event) => problems.push(`Page error: ${event.error().stack}`));
  context.on("console", (message) => {
    const text = message.text();
    if (text.startsWith(CSP_VIOLATION) || text.includes("panicked at")) problems.push(text);
  });
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (/^https?:$/.test(url.protocol) && url.origin !== new URL(site.url).origin) {
      problems.push(`Request to another origin: ${url}`);
    }
  });
  await context.addInitScript((label) => {
    addEventListener("securitypolicyviolation", (event) => {
      console.error(`${label} ${event.effectiveDirective} blocked ${event.blockedURI}`);
    });
  }, CSP_VIOLATION);
}

export const test = base.extend({
  /** The server. `page.goto("./")` opens the app on it. */
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },

  baseURL: ({ site }, use) => use(site.url),

  /** What has gone wrong so far. A test that expects a problem checks this list and empties it. */
  problems: async ({}, use) => {
    const problems = [];
    await use(problems);
    expect(problems).toEqual([]);
  },

  context: async ({ context, site, problems }, use) => {
    await watchForProblems(context, site, problems);
    await use(context);
  },

  /** Opens a blank page in a clean profile, as on another device. Takes context options. */
  newProfile: async ({ browser, site, problems }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL: site.url, ...options });
      contexts.push(context);
      await watchForProblems(context, site, problems);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** The button with exactly this accessible name. */
export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/** Fails if axe-core finds a violation on the screen as it stands, in light or in dark. */
export async function expectAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    // Colours that are still fading would be measured halfway.
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) {
        if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
      }
    });
    const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
    expect(found, `axe-core violations in ${colorScheme}`).toEqual([]);
  }
}
