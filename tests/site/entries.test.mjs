/* What the entries say: words, stories, days, series and graphs. */
import assert from "node:assert/strict";
import { click, lookUp, openEntry, PROJECT, readAll, readOne, search, visit } from "./fixture.mjs";
import { findLink, paraspike, readFile, readTable } from "./harness.mjs";

const findEvent = (name) => readTable("whole", "events").find(({ arg0 }) => arg0 === name);
const sum = (texts) => texts.reduce((total, text) => total + Number(text), 0);

visit("a word reads like a dictionary's entry", {}, async (page) => {
  const example = await readAll(page, ".showcase mark");
  assert.ok(example.length >= 2 && example.every((name) => /^\p{Lu}/u.test(name)), String(example));
  assert.equal(new Set(example).size, example.length / 2);

  assert.equal(await lookUp(page, "bought"), "buy");
  assert.equal(await readOne(page, ".sense h3 .words"), "A buy B");
  assert.match(await readOne(page, ".sense .arguments li"), /^A .*such as \p{Lu}/u);
  assert.match((await readAll(page, ".sense blockquote b"))[0], /buy|bought/i);
  const rules = new Map(readTable("whole", "lexicon").map((rule) => [rule.rule_id, rule]));
  const members = await page.$$eval(".members li:has(.to-rule)", (rows) =>
    rows.map((row) => [row.querySelector(".to-rule").hash.slice(1), row.innerText]),
  );
  assert.ok(members.length > 1);
  for (const [id, text] of members) {
    const { relation, stories, confidence } = rules.get(id);
    const [, count, percent] = text.match(/(\d+) stories\s+(\d+)%/).map(Number);
    assert.deepEqual([text.startsWith("≈"), count], [relation === "same", stories]);
    assert.ok(Math.abs(percent + 0.5 - 100 * confidence) < 0.51);
  }
  await click(page, ".members .to-rule");
  await click(page, ".examples .to-story");
  assert.match(await readOne(page, ".kind"), /^Story/);
});

const start = "stories/timeline.html";

visit("the timeline leads to a story, with its outlets and wordings", { start }, async (page) => {
  const [story] = readTable("whole", "stories");
  assert.equal(await click(page, '.wide [data-id="story-0"]'), story.headline);
  assert.equal((await readAll(page, ".outlets li")).length, story.outlets);
  assert.equal(sum(await readAll(page, ".outlets b")), story.articles);
  const events = readTable("whole", "events").filter((row) => row.story_id === story.story_id);
  assert.equal((await readAll(page, ".wordings > li")).length, events.length);
  const wordings = await page.$$eval(".wordings > li:first-child tbody tr", (rows) =>
    rows.map((row) => `${row.cells[0].textContent} ${row.cells[1].textContent}`),
  );
  await click(page, ".wordings .to-event");
  const phrases = await readAll(page, ".said .line");
  assert.deepEqual(
    wordings,
    phrases.map((text) => text.replace(/ articles?$/, "")),
  );
});

visit(
  "an event of two days says how much of it each has",
  { start: "days/index.html" },
  async (page) => {
    const event = findEvent("World Harbour Office");
    const row = `.events a[href$="${event.event_id}"] small`;
    assert.equal(await click(page, '.wide [data-id="day-2025-03-21"]'), "21 Mar 2025");
    assert.match(await readOne(page, row), /21–22 Mar 2025 · 1 of its 4 articles on this day/);
    await click(page, "[rel=next]");
    assert.match(await readOne(page, row), /3 of its 4 articles on this day/);
  },
);

visit("a plot has the numbers that `paraspike series` prints", {}, async (page, root) => {
  const { event_id, arg0, arg1 } = readTable("whole", "events").findLast((row) => row.arg1);
  const cases = [
    ["events", event_id, [[arg0], [arg1], [arg0, arg1]]],
    ["entities", "n-selwick-rovers", [["Selwick Rovers"]]],
  ];
  for (const [folder, key, names] of cases) {
    await openEntry(page, root, folder, key);
    const plotted = await page.$eval(".series", async (figure) => {
      const [days, nBefore] = JSON.parse(await window.loadRecord(figure.dataset.days));
      return [...figure.querySelectorAll("[data-counts]")].map((line) =>
        window.readSeries(line.dataset.counts, days, nBefore).map((point) => {
          return [
            window.spellDate(point.date),
            point.articles,
            point.total,
            point.isSpike,
            point.usual || 0,
          ];
        }),
      );
    });
    for (const [i, points] of plotted.entries()) {
      const scope = ["--from", points[0][0], "--to", points.at(-1)[0], "--json"];
      const days = JSON.parse(paraspike(["series", PROJECT, ...names[i], ...scope]));
      assert.deepEqual(
        points.map((point) => point.slice(0, -1)),
        days.map((day) => [day.day, day.articles, day.total, day.spike]),
      );
      days.forEach((day, at) => assert.ok(Math.abs((day.expected ?? 0) - points[at][4]) < 1e-3));
    }
    assert.equal(plotted.length, names.length);
  }
});

visit("the script paints a graph where the engine draws it", {}, async (page, root) => {
  const events = readTable("whole", "events").sort((a, b) => b.articles - a.articles);
  const sources = events.slice(0, 40).map(({ event_id }) => {
    return [event_id, readFile("whole", findLink("events", event_id).split("#")[0])];
  });
  await openEntry(page, root, "events", events[0].event_id);
  const places = await page.evaluate(async (all) => {
    const parse = (html) => new DOMParser().parseFromString(html, "text/html");
    const found = [];
    for (const [key, source] of all) {
      const entry = parse(window.expand(await window.loadEntry(key)));
      window.startGraph(entry.querySelector(".decision"), entry.body, key);
      const painted = [...entry.querySelectorAll(".graph g")].map((part) => {
        const { e, f } = part.transform.baseVal[0].matrix;
        return [part.dataset.id, e, f];
      });
      const drawn = [...parse(source).querySelectorAll(`#${key} .graph .spots rect`)].map(
        (spot) => {
          const [x, y, width, height] = ["x", "y", "width", "height"].map(
            (name) => spot[name].baseVal.value,
          );
          return [spot.dataset.id, x + width / 2, y + height / 2];
        },
      );
      found.push([painted.sort(), drawn.sort()]);
    }
    return found;
  }, sources);
  for (const [painted, drawn] of places) {
    assert.deepEqual(...[painted, drawn].map((parts) => parts.map(([id]) => id)));
    for (const [i, [id, x, y]] of painted.entries()) {
      assert.ok(Math.hypot(x - drawn[i][1], y - drawn[i][2]) < 1, id);
    }
  }
});

visit("selecting a part of a graph shows what is behind it", {}, async (page, root) => {
  const select = async (id) => {
    await page.$eval(`.graph [data-id^="${id}"]`, (part) =>
      part.dispatchEvent(new MouseEvent("click", { bubbles: true })),
    );
    await page.waitForSelector(`.inspector[data-id^="${id}"]`);
    return readOne(page, ".inspector .kind");
  };
  const ids = readTable("whole", "events").map((event) => event.event_id);
  const entries = await page.evaluate((all) => Promise.all(all.map(window.loadRecord)), ids);
  const isLarge = (calls) => calls.includes("{said|6|") && /\|(\d+:\w+ )*0:p/.test(calls);
  await openEntry(page, root, "events", ids[entries.findIndex(isLarge)]);
  const nPhrases = (await readAll(page, ".said")).length;
  assert.ok(nPhrases > 6 && !(await page.$('[data-id^="pairwise"]')));
  assert.equal(await select("phrase-0"), "Variable Y1");
  const quotes = await readAll(page, '.said[data-phrase="0"] blockquote');
  assert.deepEqual(await readAll(page, ".inspector blockquote"), quotes);
  assert.equal((await readAll(page, '[data-id^="pairwise-0-"]')).length, nPhrases - 1);
  assert.equal(await select("article-"), "Article factor");
  assert.ok((await readAll(page, ".inspector blockquote")).length > 0);
  assert.equal(await select("unary-0"), "Phrase factor");
  assert.ok((await readAll(page, ".terms code")).includes("bias"));
  assert.equal(await select("pairwise-0-1"), "Pairwise factor");
  const phrases = await readAll(page, ".inspector h3 .words");
  await click(page, ".inspector .onward a");
  assert.deepEqual((await readAll(page, "h1 .words")).sort(), phrases.sort());
});

visit("marks follow the slots where a pair reverses its event", {}, async (page) => {
  const events = new Map(readTable("whole", "events").map((event) => [event.event_id, event]));
  const isPlain = (row) => [row.text1, row.text2].every((text) => text.includes(row.arg0));
  const instances = readTable("whole", "instances").reverse();
  const firsts = new Map(instances.map((row) => [row.pair_id, row]));
  for (const isReversed of [false, true]) {
    const row = [...firsts.values()].find(
      (each) => isPlain(each) && (each.arg0 !== events.get(each.event_id).arg0) === isReversed,
    );
    await lookUp(page, row.pair_id);
    const marked = await page.$eval(".example", (example) =>
      [...example.querySelectorAll("mark")]
        .filter((mark) => getComputedStyle(mark, "::after").content === '"A"')
        .map((mark) => mark.textContent),
    );
    assert.equal(marked.filter((text) => text.includes(row.arg0)).length, 2);
  }
});

visit("news text stays text", {}, async (page, root) => {
  const assertHarmless = async () =>
    assert.equal(
      await page.$("main :is(img, script, [onclick], [onmouseover], [href^=javascript])"),
      null,
    );
  const { event_id } = findEvent("Zörbex");
  const rows = readTable("whole", "instances").filter((row) => row.event_id === event_id);
  const sentences = new Set(rows.flatMap((row) => [row.text1, row.text2]));
  for (const trap of ["${alert(1)}", "{@x-forms}", "\\ &", "<img/src"]) {
    assert.ok(
      [...sentences].some((text) => text.includes(trap)),
      trap,
    );
  }
  await openEntry(page, root, "events", event_id);
  assert.deepEqual(new Set(await readAll(page, ".said blockquote")), sentences);
  assert.match(await readOne(page, ".source"), /^Outlet \d "onclick="alert/);
  const inspected = new Set();
  for (let i = 0; i < sentences.size; i++) {
    await page.$eval(`[data-id="phrase-${i}"]`, (part) => part.focus());
    await page.keyboard.press("Enter");
    await page.waitForSelector(`.inspector[data-id="phrase-${i}"]`);
    inspected.add(await readOne(page, ".inspector blockquote"));
    await assertHarmless();
  }
  assert.deepEqual(inspected, sentences);
  await click(page, ".to-story");
  await assertHarmless();

  await page.setJavaScriptEnabled(false);
  await page.goto(root + findLink("events", event_id));
  assert.deepEqual(new Set(await readAll(page, ":target blockquote")), sentences);
  await assertHarmless();
});

visit("one-slot phrases and nouns have no empty B", { release: "kinds" }, async (page) => {
  assert.equal((await search(page, "A's takeover of B"))[0], "A's takeover of B");
  assert.equal(await lookUp(page, "death of A"), "death of A");
  assert.match(await page.title(), /^death of A · /);
  assert.equal(await readOne(page, ".to-event"), "The event: Mira Quennell");
  await click(page, ".to-event");
  assert.deepEqual(await readAll(page, ".kind a"), ["20 Mar 2025", "21 Mar 2025"]);
  assert.match(await readOne(page, "q"), /Quennell/);
  assert.equal(await page.$("var.b, mark.b"), null);
  assert.equal((await readAll(page, ".facts a, [data-counts]")).length, 2);
});

visit("a method without a graph says so", { release: "chirps" }, async (page) => {
  await lookUp(page, "buy");
  await click(page, ".to-event");
  assert.match(await readOne(page, "main"), /decided the event without a factor graph/);
  assert.ok(await page.$(".trace"));
});
