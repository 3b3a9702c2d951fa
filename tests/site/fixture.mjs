/* The releases that the tests share. The first two are of the sample plus some hostile news:
 *   whole  with every pair
 *   bare   with --no-text and the default confidence, and against the first
 *   kinds  of a few headlines with one-slot predicates and event nouns
 *   chirps of the same, by a method with no graph
 *   empty  of one article */
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import * as harness from "./harness.mjs";

const { paraspike, scratch } = harness;

export const PROJECT = "news.paraspike";
export const EVERY_PAIR = ["--min-confidence", "0"];
/** Set before the first test. */
export const shared = { browser: null, host: null, bases: null, tab: null };

const TRAPS = [
  "`${alert(1)}` coins",
  "{A} and {@x-forms} in {{root}} style",
  "\\ &amp;amp; \" ' marks",
  "<script>alert(2)</script> money",
  "&lt;img/src=x/onerror=alert(6)&gt; a|b",
];

function writeNews(name, items) {
  fs.writeFileSync(path.join(scratch, name), items.map((item) => JSON.stringify(item)).join("\n"));
}

function writeExtraNews() {
  const verbs = ["buys", "acquires", "purchases", "snaps up", "takes over"];
  const hostile = verbs.map((verb, i) => ({
    id: `<b>${i}`,
    published: `2025-03-20T1${i}:00:00Z`,
    outlet: `Outlet ${i} "onclick="alert(3)`,
    url: i % 2 ? "javascript:alert(4)" : `https://news.example/${i}"onmouseover="alert(5)`,
    title: `Zörbex ${verb} Quill/../x for ${TRAPS[i]}`,
  }));
  // Most of one event's articles come on its second day, and its name has an acronym.
  const titles = [
    ["21T23", "World Harbour Office halts Ferrow trial"],
    ["22T08", "WHO stops Ferrow trial after complaints from sailors"],
    ["22T09", "Blow for island as World Harbour Office suspends Ferrow trial"],
    ["22T10", "World Harbour Office pauses Ferrow trial, citing safety"],
    ["25T08", "WHO approves Ostrey beacon"],
    ["25T09", "At long last, WHO clears Ostrey beacon for use"],
    ["25T10", "WHO authorises Ostrey beacon despite the cost"],
  ];
  const plain = titles.map(([time, title], i) => {
    return { published: `2025-03-${time}:00:00Z`, outlet: `Gazette ${i}`, title };
  });
  writeNews("extra.jsonl", [...hostile, ...plain]);
  writeNews("one.jsonl", hostile.slice(0, 1));
}

before(async () => {
  const starting = harness.startBrowser("chromium");
  writeExtraNews();
  const files = [harness.SAMPLE, "extra.jsonl"];
  paraspike(["run", ...files, "-o", "whole", "--project", PROJECT, "-j", "3", ...EVERY_PAIR]);
  const credits = ["--title", "Verbs & <more>", "--author", "Zoë", "--author", "Hall, Ada"];
  const bare = ["--no-text", "--previous", "whole", "--licence", "CC0-1.0", ...credits];
  paraspike(["export", PROJECT, "-o", "bare", ...bare]);
  paraspike(["run", "one.jsonl", "-o", "empty"]);
  const kinds = path.join(path.dirname(harness.SAMPLE), "../../tests/query/kinds.jsonl");
  paraspike(["run", kinds, "-o", "kinds", "--method", "all-phrases"]);
  paraspike(["run", kinds, "-o", "chirps", "--method", "chirps"]);
  shared.host = await harness.startServer(scratch);
  shared.bases = { file: `${pathToFileURL(scratch)}/`, http: shared.host.base };
  shared.browser = await starting;
  shared.tab = await harness.openPage(shared.browser, ...Object.values(shared.bases));
});

after(async () => {
  await shared.browser?.close();
  shared.host?.server.close();
});

/**
 * A test in Chromium that starts on a page of a release, and must end without a fault. A new tab is
 * slow to open, so only a test that changes its settings, in `prepare`, gets one.
 */
export function visit(name, { from = "file", release = "whole", start, prepare }, steps) {
  test(name, async () => {
    const root = `${shared.bases[from]}${release}/`;
    const { page, faults } = prepare ? await harness.openPage(shared.browser, root) : shared.tab;
    try {
      await prepare?.(page);
      await page.bringToFront();
      await page.goto(root + (start ?? "index.html"));
      await steps(page, root, faults);
      assert.deepEqual(faults, []);
    } finally {
      faults.length = 0;
      shared.host.intercept = null;
      await (prepare ? page.close() : page.setJavaScriptEnabled(true));
    }
  });
}

export const squeeze = (text) => text.replace(/\s+/g, " ").trim();

export async function readAll(page, selector) {
  const texts = await page.$$eval(selector, (all) => all.map((each) => each.textContent));
  return texts.map(squeeze);
}

export async function readOne(page, selector) {
  return (await readAll(page, selector))[0];
}

export async function fill(page, selector, text) {
  await page.$eval(
    selector,
    (input, value) => {
      input.focus();
      input.value = value;
      input.dispatchEvent(new Event("input", { bubbles: true }));
    },
    text,
  );
}

export async function search(page, text) {
  await fill(page, ".search input", text);
  await page.waitForFunction(
    (typed) => document.querySelector(".results").dataset.text === typed,
    { polling: "mutation" },
    text,
  );
  return readAll(page, ".results a > span");
}

/** Does what leads to another page, and gives that page's heading. */
export async function leave(page, act) {
  const address = await page.evaluate(() => location.href);
  await act();
  await page.waitForFunction(
    (left) => {
      const article = document.querySelector(".fetched");
      const isWaiting = document.readyState !== "complete" || document.querySelector(".is-waiting");
      const isShown =
        article?.dataset.key === location.hash.slice(1) && article.ariaBusy === "false";
      return location.href !== left && !isWaiting && (!article || isShown);
    },
    { polling: 20 },
    address,
  );
  return readOne(page, "main h1");
}

export const click = (page, selector) => leave(page, () => page.click(selector));

export async function lookUp(page, text) {
  await fill(page, ".search input", text);
  return leave(page, () => page.keyboard.press("Enter"));
}

export async function openEntry(page, root, folder, key) {
  await page.goto(root + harness.findLink(folder, key));
  await harness.waitForEntry(page, key);
}
