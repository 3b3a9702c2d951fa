/* The ranked lists, lists that show only some of their rows, and what shows while a page loads. */
import assert from "node:assert/strict";
import { click, fill, leave, lookUp, readAll, readOne } from "./fixture.mjs";
import { search, shared, visit } from "./fixture.mjs";
import { findLink, readTable } from "./harness.mjs";

function expectRows(page, rows) {
  assert.ok(rows.length > 0);
  return page.waitForFunction(
    (ids) => {
      const shown = [...document.querySelectorAll(".list a")].map((link) => link.hash.slice(1));
      return String(shown) === String(ids) && !document.querySelector(".is-waiting");
    },
    {},
    rows.map((row) => row.pair_id ?? row.rule_id),
  );
}

const start = "pairs/index.html";

visit("a list filters, and keeps its filter in its address", { start }, async (page, root) => {
  const pairs = readTable("whole", "paraphrases");
  await fill(page, "[name=words]", "bought");
  const buying = pairs.filter((pair) => /\b(buy|bought)\b/.test(pair.template1 + pair.template2));
  await expectRows(page, buying.slice(0, 100));
  await page.select("[name=confidence]", "80");
  await page.select("[name=events]", "2");
  await page.click("[name=diverse]");
  const best = buying.filter((pair) => pair.confidence >= 0.8 && pair.events >= 2 && pair.diverse);
  await expectRows(page, best);
  await page.reload();
  await expectRows(page, best);
  assert.equal(await readOne(page, ".status"), `${best.length} found.`);

  await page.goto(`${root}${start}?diverse=0`);
  await expectRows(page, pairs.slice(0, 100));
  await page.goto(`${root}${start}?diverse=1`);
  const diverse = pairs.filter((pair) => pair.diverse);
  await expectRows(page, diverse.slice(0, 100));
  assert.match(
    await readOne(page, ".status"),
    /^100 found, from rank \d+ to rank \d+. More follow.$/,
  );
  for (const [link, from] of [
    ["next", 100],
    ["next", 200],
    ["prev", 100],
  ]) {
    await click(page, `[rel=${link}]`);
    await expectRows(page, diverse.slice(from, from + 100));
  }
  await page.goto(`${root}rules/index.html?stories=3`);
  const rules = readTable("whole", "lexicon").filter((rule) => rule.stories >= 3);
  await expectRows(page, rules.slice(0, 100));
});

visit("any rank is one step away, and Back returns to it", { start }, async (page) => {
  const pairs = readTable("whole", "paraphrases");
  await fill(page, "[name=from]", "380");
  await expectRows(page, pairs.slice(379, 479));
  assert.equal(await readOne(page, ".status"), `Ranks 380 to 479 of ${pairs.length}.`);
  await page.$eval(".list li:nth-child(60)", (row) => row.scrollIntoView());
  const place = await page.evaluate(() => window.scrollY);
  await click(page, ".list li:nth-child(60) a");
  await leave(page, () => page.evaluate(() => history.back()));
  await page.reload();
  await expectRows(page, pairs.slice(379, 479));
  await page.waitForFunction((top) => top > 0 && window.scrollY === top, {}, place);
});

visit("a list says that it shows only some, and shows the rest", {}, async (page, root) => {
  await page.goto(`${root}events/index.html`);
  await click(page, ".list a");
  const count = parseInt(await readOne(page, ".said .line small"));
  assert.equal(await readOne(page, ".said .more small"), `2 of ${count} shown`);
  await page.click(".said button");
  const last = `.said:first-child .quote:nth-child(${count}) blockquote`;
  await page.waitForSelector(last);
  await click(page, ".pairs a");
  await leave(page, () => page.evaluate(() => history.back()));
  await page.reload();
  await page.waitForSelector(last);
  await page.waitForFunction(() => window.scrollY > 0);
});

visit(
  "clusters filter and lead to their phrases",
  { start: "clusters/index.html" },
  async (page) => {
    await fill(page, "[name=words]", "acquired");
    await page.waitForSelector(".status::-p-text(found)");
    assert.match(await click(page, ".list a"), /ways to say/);
    assert.match(await click(page, ".members a.words"), /^A /);
  },
);

visit(
  "a page says that it is loading, or could not",
  { from: "http", prepare: (page) => page.setCacheEnabled(false) },
  async (page, root, faults) => {
    const readShown = () => page.$eval("main", (main) => main.innerText.trim().split("\n").at(-1));
    for (const address of [findLink("words", "w-buy"), "pairs/index.html?words=buy"]) {
      let release;
      const held = new Promise((resolve) => (release = resolve));
      shared.host.intercept = (name) => name.includes("/shards/") && held;
      await page.goto(root + address, { waitUntil: "domcontentloaded" });
      assert.equal(await readShown(), "Loading…");
      release(false);
      await page.waitForSelector(".sense, html:not(.is-waiting) .list");
    }
    await lookUp(page, "buy");
    await page.goto(`${page.url()}-never`);
    await page.waitForSelector("h1::-p-text(Not in this release)");
    assert.deepEqual(faults, []);

    shared.host.intercept = (name) => name.includes("/shards/");
    await page.goto(root + findLink("phrases", "t-A-buy-B"));
    await page.waitForSelector(".fetched [role=alert]");
    await search(page, "buy");
    assert.match((await readAll(page, ".results"))[0], /could not be loaded/);
    shared.host.intercept = null;
    assert.equal((await search(page, "buys"))[0], "buy");
    faults.length = 0;
  },
);
