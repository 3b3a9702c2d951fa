/* Measures a release's site from disk: the weight of its home page, and how long a search takes
 * from the keystroke to its results. Each search is the first on a new page, so nothing is loaded.
 * Usage: node tests/site/measure.mjs RELEASE */
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { startBrowser } from "./harness.mjs";

const TYPED = [
  "b",
  "to",
  "be",
  "con",
  "bought",
  "has stepped down",
  "died at",
  "take",
  "new york",
  "say",
  "WHO",
  "Facebook buys Giphy",
  "trump coronavirus",
  "15 May 2020",
];

function timeSearch(text) {
  const input = document.querySelector(".search input");
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      const results = document.querySelector(".results");
      // Asking for the height lays the results out.
      if (results.dataset.text === text && results.offsetHeight > 0)
        resolve(performance.now() - start);
    });
    observer.observe(input.form, { attributes: true, subtree: true });
    input.value = text;
    input.focus();
  });
}

const release = path.resolve(process.argv[2]);
const home = ["index.html", "site/style.css", "site/script.js"];
const size = home.reduce((sum, name) => sum + fs.statSync(path.join(release, name)).size, 0);
console.log(`home page\t${Math.round(size / 1000)} kB`);

const browser = await startBrowser("chromium");
const page = await browser.newPage();
const session = await page.createCDPSession();
await session.send("Performance.enable", { timeDomain: "threadTicks" });
async function readProcessorTime() {
  const { metrics } = await session.send("Performance.getMetrics");
  return 1000 * metrics.find(({ name }) => name === "ProcessTime").value;
}
for (const text of TYPED) {
  await page.goto(pathToFileURL(path.join(release, "index.html")).href);
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  const before = await readProcessorTime();
  const elapsed = Math.round(await page.evaluate(timeSearch, text));
  const used = Math.round((await readProcessorTime()) - before);
  console.log(`search "${text}"\t${elapsed} ms\t${used} ms of the page's processor time`);
}
await browser.close();
