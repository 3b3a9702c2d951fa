/* The search, and the keyboard. */
import assert from "node:assert/strict";
import fs from "node:fs";
import { leave, lookUp, readAll, readOne, search, visit } from "./fixture.mjs";
import { readTable } from "./harness.mjs";

visit(
  "search finds forms, beginnings, names and days, with the exact one first",
  {},
  async (page) => {
    const cases = [
      ["buy", "buy"],
      ["BUYS", "buy"],
      ["boug", "buy"],
      ["has bought", "A buy B"],
      ["X bought Y", "A buy B"],
      ["{a0} buy {a1}", "A buy B"],
      ["was bought by", "A be bought by B"],
      ["snapped up", "A snap up B"],
      ["acquiring", "acquire"],
      ["dies at", "A die at B"],
      ["zorb", "Zörbex"],
      ["ZÖRBEX", "Zörbex"],
      ["WHO", "WHO"],
      ["who", "WHO"],
      ["rovers selwick", "Selwick Rovers"],
      ["20 March 2025", "20 Mar 2025"],
      ["Mar 20th", "20 Mar 2025"],
      ["2025-03-20", "20 Mar 2025"],
      ["20 March 2024", undefined],
      ["<img src=x onerror=alert(7)>{A", undefined],
      ["constructor", undefined],
    ];
    for (const [typed, first] of cases) assert.equal((await search(page, typed))[0], first, typed);
    for (const typed of ["zorbex quill", "Zörbex buys Quill", "quill zorb"]) {
      assert.match((await search(page, typed))[0], /^Zörbex .* Quill/, typed);
      assert.equal(await readOne(page, ".results h2"), "Events");
    }
    assert.ok((await search(page, "d")).length > 1);
    assert.match(await readOne(page, ".results h2 small"), /^the best \d of \d+$/);
  },
);

visit("Enter opens a name, which leads to its other name", {}, async (page) => {
  assert.equal(await lookUp(page, "WHO"), "WHO");
  assert.deepEqual(await readAll(page, ".aliases a"), ["World Harbour Office"]);
  assert.equal(await leave(page, () => page.click(".aliases a")), "World Harbour Office");
  assert.deepEqual(await readAll(page, ".aliases a"), ["WHO"]);
});

visit("the script finds the stems that the engine does", {}, async (page) => {
  const table = fs.readFileSync(new URL("stems.tsv", import.meta.url), "utf8");
  for (const line of table.trimEnd().split("\n")) {
    const [typed, lemma, expected] = line.split("\t");
    const { all } = await page.evaluate((text) => window.readTyped(text), typed);
    assert.equal(all[0].forms.includes(lemma), expected === "yes", line);
  }
});

visit("search finds every phrase, name and event", {}, async (page) => {
  const events = readTable("whole", "events");
  const phrases = ["paraphrases", "lexicon"].flatMap((name) => readTable("whole", name));
  const cases = [
    ...phrases.flatMap((row) => [row.template1, row.template2]).map((text) => [text, "{T|"]),
    ...events.flatMap(({ arg0, arg1 }) => [arg0, arg1]).map((text) => [text, "{N|"]),
    ...events.filter(({ arg1 }) => arg1).map((row) => [`${row.arg0} ${row.arg1}`, row.event_id]),
  ];
  const missed = await page.evaluate(
    async (all) => {
      const found = await Promise.all(all.map(([text]) => window.findEntries(text)));
      return all.filter(([, sign], i) => !found[i].some(({ calls }) => calls.includes(sign)));
    },
    [...new Map(cases.filter(([text]) => text))],
  );
  assert.deepEqual(missed, []);
});

visit("the keyboard is enough", {}, async (page) => {
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Tab");
  assert.equal(await focused(), "Skip to the content");
  await press("/");
  await page.keyboard.type("buy");
  await page.waitForSelector('.results[data-text="buy"]');
  await press("Escape");
  assert.ok(await page.$(".results[hidden]"));
  await page.keyboard.type("zorbex quill");
  await page.waitForSelector('.results[data-text="zorbex quill"]');
  await press("ArrowDown", "ArrowUp", "ArrowDown");
  assert.match(await leave(page, () => press("Enter")), /^Zörbex/);

  await page.focus(".plot");
  await press("ArrowLeft");
  assert.equal(await readOne(page, ".series figcaption a"), "19 Mar 2025");
  await press("Tab", "Tab");
  assert.match(await focused(), /^Z is true/);
  await press("ArrowDown", "Enter");
  await page.waitForSelector('.inspector[data-id="event-factor-0"]');
  await press("Escape");
  assert.ok(await page.$(".inspector[hidden]"));
});
