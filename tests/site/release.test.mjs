/* A site as a whole: its trails, its links, its files, and reading it without the script or on a
 * phone. */
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import zlib from "node:zlib";
import { click, EVERY_PAIR, lookUp, PROJECT, readAll, readOne } from "./fixture.mjs";
import { search, shared, visit } from "./fixture.mjs";
import { findLink, listFiles, paraspike, readFile, readTable, startBrowser } from "./harness.mjs";
import { drawStarts, followTrails, readTables } from "./trails.mjs";

test("200 rules and pairs lead to a sentence, a series and a graph, in each browser", async () => {
  const tables = readTables("whole");
  const follow = async (browser, seed) => {
    for (const base of Object.values(shared.bases)) {
      await followTrails(browser, `${base}whole/`, tables, drawStarts(tables, 100, seed++));
    }
  };
  const inFirefox = startBrowser("firefox").then((firefox) =>
    follow(firefox, 3).finally(() => firefox.close()),
  );
  const results = await Promise.allSettled([follow(shared.browser, 1), inFirefox]);
  for (const { reason } of results) assert.ifError(reason);
});

function readRecords(release) {
  const inflate = (shard) => zlib.inflateSync(Buffer.from(shard.split('"')[3], "base64"));
  const shards = listFiles(release).filter((name) => name.startsWith("site/shards/"));
  const fields = shards.flatMap((name) =>
    String(inflate(readFile(release, name)))
      .split("\f")
      .slice(0, -1),
  );
  return new Map(fields.flatMap((key, i) => (i % 2 ? [] : [[key, fields[i + 1]]])));
}

const listPages = (release) => listFiles(release).filter((name) => name.endsWith(".html"));

for (const release of ["whole", "bare", "kinds"]) {
  visit(`no link is broken (${release})`, { release }, async (page) => {
    const records = readRecords(release);
    const calls = [...records].filter(([key]) => !/^x|features$/.test(key)).map(([, text]) => text);
    const included = calls.flatMap((text) => text.match(/(?<=\{@)[^}]+/g) ?? []);
    const fetched = await page.evaluate(
      (all) => window.expand(all),
      calls.join("").replace(/\{@[^}]+\}/g, ""),
    );
    const sources = [
      ["index.html", fetched],
      ...listPages(release).map((name) => [name, readFile(release, name)]),
    ];
    const files = new Set([...listFiles(release), "SHA256SUMS"]);
    const broken = included.filter((key) => !records.has(key));
    for (const [name, html] of sources) {
      for (const [, file, key] of html.matchAll(
        / (?:href|src)="(?!https?:|data:)([^"#?]+)[^"#]*#?([^"]*)"/g,
      )) {
        const isThere = files.has(path.posix.join(path.posix.dirname(name), file));
        if (!isThere || (key && key !== "data" && !records.has(key))) broken.push(`${file}#${key}`);
      }
      broken.push(
        ...(html.match(/(?<=data-key=")[^"]+/g) ?? []).filter((key) => !records.has(key)),
      );
    }
    assert.deepEqual(broken, []);
    assert.ok(included.length > 0);
  });
}

visit("the engine writes a leading entry as the script does", {}, async (page) => {
  const pages = listPages("whole").filter((name) =>
    /^(words|rules|clusters|phrases|pairs|stories|events|entities)\/[0-3][0-9a-f]\./.test(name),
  );
  await page.goto(new URL("words/index.html", page.url()).href);
  const { differing, count } = await page.evaluate(
    async (sources) => {
      const parse = (html) => new DOMParser().parseFromString(html, "text/html");
      const articles = sources.flatMap((source) => [...parse(source).querySelectorAll(".entry")]);
      const shown = await Promise.all(articles.map(({ id }) => window.loadEntry(id)));
      /* The engine paints a leading event's or entity's figures, where the script gets numbers. */
      const read = (element, id) => {
        const painted = /^[en]/.test(id) ? element.querySelectorAll("figure, .decision") : [];
        for (const figure of painted) figure.remove();
        return element.innerHTML.trim();
      };
      const differs = (article, i) =>
        read(article, article.id) !== read(parse(window.expand(shown[i])).body, article.id);
      return { differing: articles.filter(differs).map(({ id }) => id), count: articles.length };
    },
    pages.map((name) => readFile("whole", name)),
  );
  assert.deepEqual(differing, []);
  assert.ok(count > 100);
});

function listClusters() {
  const rows = readTable("whole", "clusters");
  const listMembers = (id) =>
    rows.filter((row) => row.cluster_id === id).map((row) => row.template);
  return rows.map((row) => listMembers(row.cluster_id).sort().join(" = "));
}

/* links-0.1.0.tsv has links that version 0.1.0 wrote for the sample, with what each led to. */
visit("links of version 0.1.0 lead to their entries", {}, async (page, root) => {
  const pairs = readTable("whole", "paraphrases");
  const present = {
    pairs: pairs.map((row) => `${row.template1} = ${row.template2}`),
    phrases: pairs.map((row) => row.template1),
    events: readTable("whole", "events").map((row) => `${row.day} ${row.arg0} + ${row.arg1}`),
    entities: readTable("whole", "events").map((row) => row.arg0),
    clusters: listClusters(),
  };
  const table = fs.readFileSync(new URL("links-0.1.0.tsv", import.meta.url), "utf8");
  const records = readRecords("whole");
  const files = new Set(listFiles("whole"));
  const followed = new Map();
  for (const [link, subject] of table
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"))) {
    const [, file, folder, key] = link.match(/^(([a-z]*)[^#?]*)[^#]*#?(.*)$/);
    if (subject && !present[folder].includes(subject)) continue;
    assert.ok(files.has(file), link);
    assert.ok(
      subject ? records.has(key) : !key || readFile("whole", file).includes(`id="${key}"`),
      link,
    );
    if (subject) followed.set(folder, [link, subject]);
  }
  assert.ok(followed.size >= 4);
  for (const [link, subject] of followed.values()) {
    await page.goto(root + link);
    await page.waitForSelector(".fetched .kind");
    const words = subject.replace(/^\d{4}\S+|\{a[01]\}|[=+]/g, " ").split(/\s+/);
    const shown = (await readAll(page, "h1, .facts, .members")).join(" ");
    assert.ok(
      words.every((word) => shown.includes(word)),
      link,
    );
  }
});

const withoutScript = { prepare: (page) => page.setJavaScriptEnabled(false) };

visit("the top reads without JavaScript", withoutScript, async (page) => {
  const readShown = (selector) =>
    page.$$eval(selector, (all) =>
      all.filter((each) => each.checkVisibility()).map((each) => each.textContent),
    );
  const follow = (selector) => Promise.all([page.waitForNavigation(), page.click(selector)]);
  await follow(".of-pairs");
  await follow("[rel=next]");
  assert.equal(await readOne(page, ".rank"), "101");
  for (const link of [".list a", ":target h1 a", ":target .note a", ":target .to-event"]) {
    await follow(link);
    assert.equal((await readShown("h1, input, button, .loading")).length, 1);
    assert.ok((await readShown("blockquote")).length > 1);
  }
  assert.equal((await readShown("main svg")).length, 2);
  await page.goto(`${page.url()}0`);
  assert.deepEqual(await readShown("h1"), ["This page needs JavaScript"]);
});

visit("--no-text leaves ids and links", { release: "bare" }, async (page) => {
  const readSite = (release) =>
    [
      ...readRecords(release).values(),
      ...listPages(release).map((name) => readFile(release, name)),
    ].join("");
  const [whole, bare] = ["whole", "bare"].map(readSite);
  const headlines = readTable("whole", "stories").map(({ headline }) => headline);
  for (const sign of ["<blockquote", "{v|", "in cup semi-final", headlines[0]]) {
    assert.deepEqual([whole.includes(sign), bare.includes(sign)], [true, false], sign);
  }
  assert.deepEqual(
    headlines.filter((headline) => bare.includes(headline)),
    [],
  );
  const [instance] = readTable("bare", "instances");
  await lookUp(page, instance.pair_id);
  assert.equal(await readOne(page, ".quote code"), instance.article1);
  assert.equal(await page.$eval(".quote a", (link) => link.href), instance.url1);
});

visit(
  "the home page has the credits, the files and the changes",
  { release: "bare", from: "http" },
  async (page) => {
    assert.deepEqual(
      [await page.title(), await readOne(page, ".byline")],
      ["Verbs & <more>", "Zoë · Hall, Ada"],
    );
    assert.match(
      await readOne(page, "#cite + pre"),
      /author = \{Zoë and Hall, Ada\}, title = \{\{Verbs \\& <more>\}\}, .* Licence: CC0-1.0\}/,
    );
    const saved = await page.$$eval('a[href$=".tsv"], a[href$=".jsonl"]', (all) =>
      all.map((link) => link.download),
    );
    assert.ok(saved.every(Boolean) && new Set(saved).size === saved.length);
    assert.ok(saved.includes("chirps-instances.tsv"));
    await page.goto(`${shared.bases.file}bare/index.html`);
    assert.equal(await page.$("[download]"), null);
    assert.ok((await readAll(page, ".files code")).includes("chirps/instances.tsv"));
    await click(page, '[href$="changes.html"]');
    assert.equal((await readAll(page, "main h2"))[1], `${readTable("bare", "gone").length} gone`);
  },
);

visit("a release without pairs is a whole site", { release: "empty" }, async (page) => {
  assert.deepEqual(await search(page, "buy"), []);
  for (const section of ["words", "rules", "pairs", "stories", "events", "days"]) {
    assert.ok(await click(page, `.of-${section}`));
  }
});

async function prepare(page) {
  await page.setViewport({ width: 320, height: 640 });
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
}

visit("a dark phone needs no sideways scrolling", { prepare }, async (page, root) => {
  const check = async () => {
    const { scrollWidth, clientWidth, background } = await page.evaluate(() => ({
      scrollWidth: document.documentElement.scrollWidth,
      clientWidth: document.documentElement.clientWidth,
      background: getComputedStyle(document.body).backgroundColor,
    }));
    assert.ok(scrollWidth <= clientWidth, page.url());
    assert.equal(background, "rgb(22, 22, 22)");
  };
  await check();
  for (const name of ["words", "rules", "stories", "events", "days"]) {
    await page.goto(`${root}${name}/index.html`);
    await check();
    await click(page, "main li a");
    await search(page, "buy");
    await check();
  }
  await page.goto(`${root}days/2025-03-20.html`);
  assert.ok(await page.$eval("#events", (section) => section.offsetTop < 1200));
  await page.goto(root + findLink("entities", "n-who"));
  await page.waitForSelector(".trace");
  await check();
});

test("the same bytes come on any number of threads, in any locale and time zone", () => {
  const sizes = ["index.html", "site/style.css", "site/script.js"].map(
    (name) => readFile("whole", name).length,
  );
  assert.ok(sizes.reduce((sum, each) => sum + each) < 300000);
  const words = ["export", PROJECT, "-o", "again", "-j", "1", ...EVERY_PAIR];
  paraspike(words, { LC_ALL: "C", LANGUAGE: "de", TZ: "Pacific/Kiritimati" });
  assert.equal(readFile("again", "SHA256SUMS"), readFile("whole", "SHA256SUMS"));
});

test("chirps/rules.tsv is in the order of Chirps's score", () => {
  const { first_day, last_day } = JSON.parse(readFile("whole", "datapackage.json")).paraspike
    .corpus;
  const nDays = (new Date(last_day) - new Date(first_day)) / 86400000 + 1;
  const rows = readFile("whole", "chirps/rules.tsv")
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  const scores = rows.map(([, , count, days]) => count * (1 + days / nDays));
  assert.deepEqual(
    scores,
    [...scores].sort((a, b) => b - a),
  );
  assert.ok(new Set(scores).size > 10);
});
