/* Follows 200 random rules and pairs of a release in Chromium and in Firefox, from disk and from a
 * server under a sub-path. It also checks the directions in the dictionary.
 * Usage: node tests/site/check-release.mjs RELEASE [SEED] */
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { startBrowser, startServer } from "./harness.mjs";
import { checkDirections, drawStarts, followTrails, readTables } from "./trails.mjs";

const TRAILS = 200;

const release = path.resolve(process.argv[2]);
const tables = readTables(release);
let seed = Number(process.argv[3] ?? 1);

for (const name of ["chromium", "firefox"]) {
  test(name, async (context) => {
    const browser = await startBrowser(name);
    const host = await startServer(release);
    const roots = { "from disk": `${pathToFileURL(release)}/`, "from a sub-path": host.base };
    for (const [from, root] of Object.entries(roots)) {
      const starts = drawStarts(tables, TRAILS, seed++);
      await context.test(from, () => followTrails(browser, root, tables, starts));
    }
    await context.test("one-way rules point the right way", async (own) => {
      own.diagnostic(`${await checkDirections(browser, host.base, tables)} are shown`);
    });
    await browser.close();
    host.server.close();
  });
}
