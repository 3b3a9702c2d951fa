/* The site as its readers meet it. The releases are of the sample plus some hostile news:
 *   whole     as exported, which at this size leaves almost everything to plain HTML
 *   scripted  with no leading entries, so that the script shows them all
 *   bare      with --no-text, and against a previous release
 *   kinds     of a few headlines with one-slot predicates and event nouns
 *   empty     of one article */
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import zlib from "node:zlib";
import * as harness from "./harness.mjs";

const { listFiles, paraspike, readFile, readTable, scratch } = harness;
const ENTRY = ".entry:target, .fetched:not(:empty)";
const TRAPS = [
  "`${alert(1)}` coins",
  "{A} and {@forms} in {{root}} style",
  "\\ &amp;amp; \" ' marks",
  "<script>alert(2)</script> money",
  "&lt;img/src=x/onerror=alert(6)&gt; a|b",
];

let browser, server, bases;

function writeHostileNews() {
  const verbs = ["buys", "acquires", "purchases", "snaps up", "takes over"];
  const items = verbs.map((verb, i) => ({
    id: `<b>${i}`,
    published: `2025-03-20T1${i}:00:00Z`,
    outlet: `Outlet ${i} "onclick="alert(3)`,
    url: i % 2 ? "javascript:alert(4)" : `https://news.example/${i}"onmouseover="alert(5)`,
    title: `Zörbex ${verb} Quill/../x for ${TRAPS[i]}`,
  }));
  fs.writeFileSync(
    path.join(scratch, "hostile.jsonl"),
    items.map((item) => JSON.stringify(item)).join("\n"),
  );
  fs.writeFileSync(path.join(scratch, "one.jsonl"), JSON.stringify(items[0]));
}

before(async () => {
  writeHostileNews();
  const all = ["--min-confidence", "0"];
  const project = "news.paraspike";
  paraspike(["run", harness.SAMPLE, "hostile.jsonl", "-o", "whole", "--project", project, ...all]);
  paraspike(["export", project, "-o", "scripted", ...all], {
    PARASPIKE_DATA: harness.makeDataWithoutLeaders(),
  });
  paraspike(["export", project, "-o", "bare", "--no-text", "--previous", "whole"]);
  paraspike(["run", "one.jsonl", "-o", "empty"]);
  const kinds = path.join(path.dirname(harness.SAMPLE), "../../tests/query/kinds.jsonl");
  paraspike(["run", kinds, "-o", "kinds", "--method", "all-phrases"]);
  const served = await harness.startServer();
  server = served.server;
  bases = { file: `${pathToFileURL(scratch)}/`, http: served.base };
  browser = await harness.startBrowser();
});

after(async () => {
  await browser?.close();
  server?.close();
});

/** A test that starts on a release's home page, and must end without a fault. */
function visit(name, { from = "file", release = "scripted", ...options }, steps) {
  test(`${name} (${release}, ${from})`, async () => {
    const root = `${bases[from]}${release}/`;
    const { page, faults } = await harness.openPage(browser, root, options);
    await page.goto(`${root}index.html`);
    await steps(page, root, faults);
    await page.close();
    assert.deepEqual(faults, []);
  });
}

const squeeze = (text) => text.replace(/\s+/g, " ").trim();
const readAll = async (page, selector) =>
  (await page.locator(selector).allTextContents()).map(squeeze);
const entry = (page, selector) => page.locator(ENTRY).locator(selector);

async function search(page, text) {
  await page.fill(".search input", text);
  await page.waitForFunction(
    (typed) => document.querySelector(".results").dataset.text === typed,
    text,
  );
  return readAll(page, ".results a > span");
}

async function follow(page, link, kind) {
  await link.first().click();
  await entry(page, ".kind").filter({ hasText: kind }).waitFor();
  return squeeze(await entry(page, "h1").textContent());
}

async function lookUp(page, text, kind) {
  await page.fill(".search input", text);
  await page.keyboard.press("Enter");
  await entry(page, ".kind").filter({ hasText: kind }).waitFor();
}

for (const from of ["file", "http"]) {
  for (const release of ["whole", "scripted"]) {
    visit(
      "a search leads to a pair, its evidence, its event and its day",
      { from, release },
      async (page) => {
        await search(page, "bought");
        assert.equal(await follow(page, page.locator(".results a"), "Phrase"), "A buy B");
        const line = entry(page, ".line").filter({
          has: page.getByText("A acquire B", { exact: true }),
        });
        assert.equal(await follow(page, line.locator(".to-pair"), "Pair"), "A acquire B ≈ A buy B");
        assert.match(await page.title(), /^A acquire B ≈ A buy B · /);

        const id = new URL(page.url()).hash.slice(1);
        const instance = readTable(release, "instances").find((row) => row.pair_id === id);
        const example = entry(page, ".example").first();
        assert.deepEqual(
          await readAll(example, "blockquote"),
          [instance.text1, instance.text2].map(squeeze),
        );
        assert.match((await readAll(example, "blockquote b")).join(" "), /acquir.*(buy|bought)/i);

        await follow(page, example.locator(".to-event"), "Event");
        assert.equal(new URL(page.url()).hash, `#${instance.event_id}`);
        assert.equal(await entry(page, "svg:visible").count(), release === "whole" ? 2 : 0);
        await entry(page, ".kind a").first().click();
        await page.waitForURL(`**/days/${instance.day}.html`);
        await page.locator(`.events a[href$="${instance.event_id}"]`).waitFor();
        await page.goBack();
        await entry(page, ".kind").filter({ hasText: "Event" }).waitFor();
      },
    );
  }
}

visit("search finds forms, beginnings and names", {}, async (page) => {
  const cases = [
    ["buy", "A buy B"],
    ["BUYS", "A buy B"],
    ["boug", "A buy B"],
    ["has bought", "A buy B"],
    ["X bought Y", "A buy B"],
    ["{a0} buy {a1}", "A buy B"],
    ["was bought by", "A be bought by B"],
    ["snapped up", "A snap up B"],
    ["acquiring", "A acquire B"],
    ["dies at", "A die at B"],
    ["zorb", "Zörbex"],
    ["ZÖRBEX", "Zörbex"],
    ["rovers selwick", "Selwick Rovers"],
    ["<img src=x onerror=alert(7)>{A", undefined],
    ["constructor", undefined],
  ];
  for (const [typed, first] of cases) assert.equal((await search(page, typed))[0], first, typed);
  assert.ok((await search(page, "d")).length > 1);
});

visit("the script finds the stems that the engine does", {}, async (page) => {
  const table = fs.readFileSync(new URL("stems.tsv", import.meta.url), "utf8");
  for (const line of table.trimEnd().split("\n")) {
    const [typed, lemma, expected] = line.split("\t");
    const { all } = await page.evaluate((text) => window.readTyped(text), typed);
    assert.equal(all[0].forms.includes(lemma), expected === "yes", line);
  }
});

visit("search finds every phrase and entity", {}, async (page) => {
  const texts = [
    ...readTable("scripted", "paraphrases").flatMap((pair) => [pair.template1, pair.template2]),
    ...readTable("scripted", "events").flatMap((event) => [event.arg0, event.arg1]),
  ].filter(Boolean); // A one-slot event has no arg1.
  const missed = await page.evaluate(
    async (all) => {
      const found = await Promise.all(all.map((text) => window.search(text)));
      return all.filter((_, i) => !found[i].startsWith("{found|"));
    },
    [...new Set(texts)],
  );
  assert.deepEqual(missed, []);
});

visit("the keyboard is enough", {}, async (page) => {
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  await page.keyboard.press("Tab");
  assert.equal(await focused(), "Skip to the content");
  await page.keyboard.press("/");
  await page.keyboard.type("buy");
  await page.locator('.results[data-text="buy"]').waitFor();
  await page.keyboard.press("Escape");
  assert.ok(await page.locator(".results").isHidden());
  await page.keyboard.type("snap up");
  await page.locator('.results[data-text="snap up"]').waitFor();
  for (const key of ["ArrowDown", "ArrowUp", "ArrowDown"]) await page.keyboard.press(key);
  assert.match(await focused(), /^A snap up B/);
  await page.keyboard.press("Enter");
  await entry(page, "h1").filter({ hasText: "A snap up B" }).waitFor();
});

visit(
  "the ranked list filters, goes on, and keeps its filter in its address",
  {},
  async (page, root) => {
    const pairs = readTable("scripted", "paraphrases");
    const expectRows = async (wanted) => {
      assert.ok(wanted.length > 0);
      await page.waitForFunction(
        (ids) => {
          const shown = [...document.querySelectorAll(".list a")].map((link) => link.hash.slice(1));
          return String(shown) === String(ids);
        },
        wanted.map((pair) => pair.pair_id),
      );
    };
    await page.goto(`${root}pairs/index.html`);
    await page.click(".more");
    await expectRows(pairs.slice(0, 200));
    await page.fill("[name=words]", "bought");
    const buying = pairs.filter((pair) => /\b(buy|bought)\b/.test(pair.template1 + pair.template2));
    await expectRows(buying.slice(0, 100));
    await page.selectOption("[name=confidence]", "80");
    await page.selectOption("[name=events]", "2");
    await page.check("[name=diverse]");
    const best = buying.filter(
      (pair) => pair.confidence >= 0.8 && pair.events >= 2 && pair.diverse,
    );
    await expectRows(best);
    await page.goto("about:blank");
    await page.goBack();
    await expectRows(best);
    assert.equal(await page.textContent(".status"), `${best.length} found.`);
  },
);

visit("clusters filter and lead to their phrases", {}, async (page) => {
  await page.click("text=Clusters");
  await page.fill("[name=words]", "acquired");
  await page.locator(".status").filter({ hasText: "found" }).waitFor();
  await follow(page, page.locator(".list a"), "Cluster");
  await follow(page, entry(page, "a").filter({ hasText: "acquire" }), "Phrase");
});

visit("the timeline leads to a day", {}, async (page) => {
  await page.click("text=Bursts");
  await page.click('[data-id="day-2025-03-20"]');
  await page.getByRole("heading", { name: "20 Mar 2025" }).waitFor();
});

visit(
  "the top reads without JavaScript",
  { release: "whole", javaScriptEnabled: false },
  async (page, root) => {
    await page.click("text=The whole ranking");
    await page.click("[rel=next]");
    await page.waitForURL("**/page-2.html");
    assert.equal(await page.locator(".rank").first().textContent(), "101");
    await follow(page, page.locator(".list a"), "Pair");
    await follow(page, entry(page, "h1 a"), "Phrase");
    assert.ok(await entry(page, "blockquote").first().isVisible());
    assert.equal(await page.locator("h1:visible, input:visible").count(), 1);
    await follow(page, entry(page, ".to-event"), "Event");
    await page.goto(`${page.url()}0`);
    assert.equal(await page.locator("h1:visible").textContent(), "This page needs JavaScript");
    assert.ok(page.url().startsWith(root));
  },
);

visit("marks follow the slots where a pair reverses its event", {}, async (page) => {
  const events = new Map(readTable("scripted", "events").map((event) => [event.event_id, event]));
  const isPlain = (row) => [row.text1, row.text2].every((text) => text.includes(row.arg0));
  const firsts = new Map(
    readTable("scripted", "instances")
      .reverse()
      .map((row) => [row.pair_id, row]),
  );
  for (const is_reversed of [false, true]) {
    const row = [...firsts.values()].find(
      (each) => isPlain(each) && (each.arg0 !== events.get(each.event_id).arg0) === is_reversed,
    );
    await lookUp(page, row.pair_id, "Pair");
    await entry(page, `.to-event[href$="${row.event_id}"]`).first().waitFor();
    const marked = await entry(page, ".example")
      .first()
      .locator("mark")
      .evaluateAll((marks) =>
        marks
          .filter((mark) => getComputedStyle(mark, "::after").content === '"A"')
          .map((mark) => mark.textContent),
      );
    assert.equal(marked.filter((text) => text.includes(row.arg0)).length, 2);
  }
});

for (const release of ["whole", "scripted"]) {
  visit("news text stays text", { release }, async (page) => {
    await lookUp(page, "Zörbex", "In the news");
    await follow(page, entry(page, ".events a").filter({ hasText: "Quill" }), "Event");
    const quotes = await readAll(page.locator(ENTRY), "blockquote");
    const rows = readTable(release, "instances").filter(
      (row) => row.event_id === page.url().split("#")[1],
    );
    assert.deepEqual(new Set(quotes), new Set(rows.flatMap((row) => [row.text1, row.text2])));
    for (const trap of ["${alert(1)}", "{@forms}", "\\ &", "<img/src"]) {
      assert.ok(
        quotes.some((quote) => quote.includes(trap)),
        trap,
      );
    }
    assert.equal(
      await entry(page, "img, script, [onclick], [onmouseover], [href^=javascript]").count(),
      0,
    );
    assert.match(
      (await readAll(page.locator(ENTRY), "figcaption"))[0],
      /^Outlet \d "onclick="alert/,
    );
  });
}

visit("the script shows what the engine does, and no link is broken", {}, async (page, root) => {
  const pages = listFiles("whole").filter((name) => name.endsWith(".html"));
  await page.goto(`${root}pairs/index.html`);
  // The pairs of the home page always lead.
  const onHome = readFile("scripted", "index.html").match(/(?<=#)p[0-9a-f]{16}/g);
  const { differing, links, n_entries } = await page.evaluate(
    async (sources) => {
      const found = { differing: [], links: new Set(), n_entries: 0 };
      const parse = (html) => new DOMParser().parseFromString(html, "text/html");
      for (const [name, source] of sources) {
        const written = parse(source);
        for (const element of written.querySelectorAll("[href], [src]")) {
          const address = element.getAttribute("href") ?? element.getAttribute("src");
          found.links.add(new URL(address, `site:/${name}`).href);
        }
        // Leading events and entities have more than the others: their drawings.
        for (const article of written.querySelectorAll(".entry")) {
          const shown = parse(window.expand(await window.loadEntry(article.id))).body;
          const [a, b] = [article, shown].map((each) =>
            /^[en]/.test(article.id) ? each.querySelector("h1") : each,
          );
          if (a.innerHTML.trim() !== b.innerHTML.trim()) found.differing.push(article.id);
          found.n_entries++;
        }
      }
      return { ...found, links: [...found.links].filter((link) => link.startsWith("site:")) };
    },
    pages.map((name) => [name, readFile("whole", name)]),
  );
  assert.deepEqual(new Set(differing), new Set(onHome));
  assert.ok(n_entries > readTable("whole", "paraphrases").length);

  for (const release of ["whole", "scripted"]) {
    const files = new Set([...listFiles(release), "SHA256SUMS"]);
    const isBroken = (link) => !files.has(new URL(link).pathname.slice(1));
    assert.deepEqual(
      links.filter((link) => isBroken(link) && (release === "whole" || !link.includes("/page-"))),
      [],
    );
  }
  const keys = links
    .map((link) => new URL(link).hash.slice(1))
    .filter((key) => key && key !== "data");
  const missing = await page.evaluate(async (all) => {
    const records = await Promise.all(all.map((key) => window.loadEntry(key)));
    return all.filter((_, i) => records[i] === "{missing}");
  }, keys);
  assert.deepEqual(new Set(missing), new Set(onHome));
});

visit(
  "a missing entry and a failed shard are told",
  { from: "http" },
  async (page, root, faults) => {
    await lookUp(page, "buy", "Phrase");
    await page.goto(`${page.url()}-never`);
    await page.getByText("Not in this release").waitFor();
    assert.deepEqual(faults, []);
    await page.route("**/shards/**", (route) => route.abort());
    await page.goto(`${root}index.html`);
    await search(page, "buy");
    assert.match(await page.textContent(".results"), /could not be loaded/);
    await page.unroute("**/shards/**");
    assert.equal((await search(page, "buys"))[0], "A buy B");
    faults.length = 0;
  },
);

visit(
  "--no-text leaves ids and links, and changes are listed",
  { release: "bare" },
  async (page) => {
    const inflate = (shard) => zlib.inflateSync(Buffer.from(shard.split('"')[1], "base64"));
    const readSite = (release) =>
      listFiles(release)
        .map((name) => {
          if (name.startsWith("site/shards/")) return inflate(readFile(release, name));
          return name.endsWith(".html") ? readFile(release, name) : "";
        })
        .join("");
    for (const sign of ["<blockquote", "{v|", "in cup semi-final"]) {
      assert.deepEqual(
        ["whole", "bare"].map((release) => readSite(release).includes(sign)),
        [true, false],
      );
    }
    await page.click("text=Since the last release");
    await page.getByText(`${readTable("bare", "gone").length} gone`).waitFor();
    const [instance] = readTable("bare", "instances");
    await lookUp(page, instance.pair_id, "Pair");
    const quote = entry(page, ".quote").first();
    assert.equal(await quote.locator("code").textContent(), instance.article1);
    assert.equal(await quote.locator("a").getAttribute("href"), instance.url1);
  },
);

visit("a release without pairs is a whole site", { release: "empty" }, async (page) => {
  assert.deepEqual(await search(page, "buy"), []);
  for (const section of ["Pairs", "Phrases", "Clusters", "Events", "Bursts"]) {
    await page.click(`header nav >> text=${section}`);
    await page
      .locator(`body.in-${section === "Bursts" ? "days" : section.toLowerCase()} h1`)
      .waitFor();
  }
});

const phone = { release: "whole", viewport: { width: 320, height: 640 }, colorScheme: "dark" };
visit("a dark phone needs no sideways scrolling", phone, async (page, root) => {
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
  for (const name of ["pairs", "phrases", "clusters", "events", "days"]) {
    await page.goto(`${root}${name}/index.html`);
    await check();
    await page.locator("main li a").first().click();
    await page.waitForLoadState(); // Until its style sheet comes, a page shows all of its entries.
    await page.locator(".kind:visible").waitFor();
    await search(page, "buy");
    await check();
  }
});

test("the home page is light, and the same in any locale and time zone", () => {
  const size = ["index.html", "site/style.css", "site/script.js"].map(
    (name) => readFile("whole", name).length,
  );
  assert.ok(size.reduce((sum, each) => sum + each) < 300000);
  const words = ["export", "news.paraspike", "-o", "again", "--min-confidence", "0"];
  paraspike(words, { LC_ALL: "C", LANGUAGE: "de", TZ: "Pacific/Kiritimati" });
  assert.equal(readFile("again", "SHA256SUMS"), readFile("whole", "SHA256SUMS"));
});

visit("one-slot phrases and nouns have no empty B", { release: "kinds" }, async (page) => {
  assert.equal((await search(page, "A's takeover of B"))[0], "A's takeover of B");
  assert.equal((await search(page, "death of A"))[0], "death of A");
  assert.equal(await follow(page, page.locator(".results a"), "Phrase"), "death of A");
  assert.equal((await readAll(page.locator(ENTRY), ".to-event"))[0], "The event: Mira Quennell");
  await follow(page, entry(page, ".to-event"), "Event");
  assert.deepEqual(await readAll(page.locator(ENTRY), ".kind a"), ["20 Mar 2025", "21 Mar 2025"]);
  assert.equal(await entry(page, "var.b, mark.b").count(), 0);
  assert.equal(await entry(page, ".facts a").count(), 1);
  assert.match(await entry(page, "q").textContent(), /Quennell/);
});
