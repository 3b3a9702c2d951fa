/* Follows random rules and pairs of any release to a sentence, a series and a graph, and holds each
 * page's counts to the tables' and to one another.
 *
 * Loading a page for each step would take minutes. So most steps check that the link names a file
 * that is there, and then give the entry's key to the page that is open, which shows it in the same
 * way. One trail in fifty starts from its rank in the list, and clicks all the way. */
import assert from "node:assert/strict";
import { findLink, listFiles, openPage, readTable, waitForEntry } from "./harness.mjs";

const TRAILS_PER_CLICKED = 51; // odd, so that rules and pairs take turns
const FOLDERS = { r: "rules", p: "pairs", e: "events", s: "stories" };

export function readTables(release) {
  const index = (name, id) => new Map(readTable(release, name).map((row) => [row[id], row]));
  const sentences = new Map();
  for (const row of readTable(release, "instances")) {
    const key = row.pair_id + row.event_id;
    sentences.set(key, [...(sentences.get(key) ?? []), [row.text1, row.text2].map(squeeze)]);
  }
  return {
    rules: index("lexicon", "rule_id"),
    pairs: index("paraphrases", "pair_id"),
    events: index("events", "event_id"),
    sentences,
    files: new Set(listFiles(release)),
  };
}

function squeeze(text) {
  return text.replace(/\s+/g, " ").trim();
}

/** Half of them rules and half pairs, from all ranks alike. */
export function drawStarts({ rules, pairs }, count, seed) {
  const lists = [rules, pairs].map((table) => [...table.keys()]).filter((ids) => ids.length > 0);
  return Array.from({ length: count }, (_, i) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    const ids = lists[i % lists.length];
    return ids[Math.floor((seed / 2 ** 32) * ids.length)];
  });
}

/** In the page: shows the entry, unless it does, and reads it. */
async function readEntry(key, turn) {
  const article = document.querySelector(".fetched");
  const until = (isDone) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => isDone() && resolve(observer.disconnect()));
      if (isDone()) resolve();
      else observer.observe(article, { attributes: true, childList: true, subtree: true });
    });
  // Laying a page out takes longer than all the rest, and only a click needs it.
  if (location.hash !== `#${key}`) document.body.hidden = true;
  location.hash = key;
  await until(() => article.dataset.key === key && article.ariaBusy === "false");

  const all = (selector, parent = article) => [...parent.querySelectorAll(selector)];
  const read = (text) => Number(text.replace("−", "-").replace(/[^\d.-]/g, ""));
  const countRows = (list) => {
    const more = list.querySelector(":scope > .more small");
    return more ? read(more.textContent.split(" of ")[1]) : list.children.length;
  };
  const facts = all(".facts li:has(b)").map((fact) => [
    fact.textContent.replace(/[^a-z ]/g, "").trim(),
    read(fact.querySelector("b").textContent),
  ]);
  const entry = {
    facts: Object.fromEntries(facts),
    heading: article.querySelector("h1").textContent,
  };
  if (key[0] !== "e") {
    const rows = all(".examples > .evidence");
    const row = rows[turn % rows.length];
    const links = ["to-pair", "to-event", "to-story"].map((name) => row.querySelector(`.${name}`));
    return {
      ...entry,
      nRows: countRows(article.querySelector(".examples")),
      row: [...row.parentElement.children].indexOf(row) + 1,
      links: links.map((link) => link?.getAttribute("href")),
      sentences: all(".example:first-of-type blockquote", row).map((each) => each.textContent),
    };
  }
  const parts = all(".graph g[data-id]");
  const factors = parts.filter((part) => /factor|unary|pairwise/.test(part.dataset.id));
  const factor = factors[turn % factors.length];
  const shown = read(factor.querySelector(".weight").textContent);
  factor.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  await until(() => article.querySelector(".inspector").dataset.id === factor.dataset.id);
  const graph = window.readGraph(article.querySelector(".decision").dataset.numbers);
  const counting = graph.pairs.filter(({ ends }) => ends.every((i) => graph.phrases[i].isTrue));
  const weights = [graph.event, ...graph.phrases].filter(({ isTrue }) => isTrue).concat(counting);
  return {
    ...entry,
    phrases: all(".paraphrases > .said").map((row) => {
      const index = Number(row.dataset.phrase);
      const holds = (part) => (part.dataset.id.match(/^article-(\d+)/)?.[1] >> index) & 1;
      return {
        listed: read(row.querySelector(".line small").textContent),
        quoted: countRows(row.querySelector(".quotes")),
        inGraph: parts
          .filter(holds)
          .reduce((sum, part) => sum + read(part.querySelector("text").textContent), 0),
      };
    }),
    nVariables: parts.filter((part) => part.dataset.id.startsWith("phrase-")).length,
    weights: weights.map(({ weight }) => weight / 100),
    factor: { shown, score: read(all(".terms thead td").at(-1).textContent) },
    terms: all(".terms tbody tr").map((row) => {
      const [value, weight] = row.querySelector("td small").textContent.split("×").map(read);
      return { value, weight, product: read(row.lastChild.textContent) };
    }),
    traces: all(".plot .trace").map((path) => path.getAttribute("d")),
    hasMark: all(".plot .marked").length === 1 && all(".series figcaption b").length > 0,
    hasNoWord: article.textContent.includes("no word to count by"),
  };
}

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** Each number on the page is rounded to a hundredth. */
function assertSum(terms, expected, errors, message) {
  assert.ok(Math.abs(sum(terms) - expected) <= 0.0051 * (1 + errors), `${message}: ${terms}`);
}

function checkEvent(entry, row) {
  if (row) assert.equal(entry.facts.articles ?? entry.facts.article, row.articles);
  if (row) assert.ok(Math.abs(entry.facts.objective - row.objective) < 0.0051);
  assert.equal(entry.nVariables, entry.phrases.length);
  assert.ok(entry.phrases.length > 1);
  for (const { listed, quoted, inGraph } of entry.phrases) {
    assert.deepEqual([quoted, inGraph], [listed, listed]);
  }
  assertSum(entry.weights, entry.facts.objective, entry.weights.length, "the objective");
  assert.equal(entry.factor.score, entry.factor.shown);
  const products = entry.terms.map(({ product }) => product);
  const errors = sum(entry.terms.map(({ weight }) => 1 + Math.abs(weight)));
  assertSum(products, entry.factor.score, errors, "a factor's features");
  assert.ok(entry.hasNoWord || (entry.hasMark && entry.traces.length > 0));
  for (const trace of entry.traces) assert.match(trace, /^(M[\d.,]+h0(L[\d.,]+)*)+$/);
}

function checkEvidence(entry, row, unit) {
  const fact = (name) =>
    entry.facts[name] ?? entry.facts[name.replace(/ies$/, "y").replace(/s$/, "")];
  assert.deepEqual(
    [entry.facts.rank, fact(unit), entry.nRows, fact("days")],
    [row.rank, row[unit], row[unit], row.days],
  );
  const words = (template) => template.replace("{a0}", "A").replace("{a1}", "B");
  const sign = row.relation === "entails" ? "→" : "≈";
  assert.equal(squeeze(entry.heading), `${words(row.template1)} ${sign} ${words(row.template2)}`);
  assert.equal(entry.sentences.filter((text) => text.length > 0).length, 2);
}

async function follow(page, root, tables, start, turn) {
  const isClicked = turn % TRAILS_PER_CLICKED === 0;
  const readLink = (link) => {
    const key = link.split("#")[1];
    assert.equal(link, `../${findLink(FOLDERS[key[0]], key)}`);
    assert.ok(tables.files.has(link.slice("../".length).split("#")[0]), link);
    return key;
  };
  const go = async (key, selector) => {
    if (isClicked) {
      await page.click(selector);
      await waitForEntry(page, key);
    }
    return page.evaluate(readEntry, key, turn >> 1);
  };
  const { rank } = tables.rules.get(start) ?? tables.pairs.get(start);
  if (isClicked) {
    await page.goto(`${root}${FOLDERS[start[0]]}/index.html?from=${rank}`);
    await page.waitForSelector("html:not(.is-waiting)");
  }
  let [key, entry] = [start, await go(start, ".list a")];
  const inRow = (name) => `.examples > :nth-child(${entry.row}) .${name}`;
  if (key[0] === "r") checkEvidence(entry, tables.rules.get(key), "stories");
  // A rule may rest on a pair that is below the release's least confidence.
  if (entry.links[0]) {
    key = readLink(entry.links[0]);
    entry = await go(key, inRow("to-pair"));
  }
  const event = readLink(entry.links[1]);
  if (entry.links[2]) readLink(entry.links[2]);
  if (key[0] === "p") {
    checkEvidence(entry, tables.pairs.get(key), "events");
    assert.deepEqual(entry.sentences.map(squeeze), tables.sentences.get(key + event)[0]);
    assert.equal(entry.links[2]?.split("#")[1] ?? "", tables.events.get(event).story_id);
  }
  checkEvent(await go(event, inRow("to-event")), tables.events.get(event));
}

/** The release must have its sentences, and a method with a graph. */
export async function followTrails(browser, root, tables, starts) {
  const { page, faults } = await openPage(browser, root);
  for (const [turn, start] of starts.entries()) {
    await follow(page, root, tables, start, turn).catch((error) => {
      throw new Error(`from ${start} to ${page.url()}: ${error.message}`, { cause: error });
    });
  }
  await page.close();
  assert.deepEqual(faults, []);
}

/** In the page: each rule that the words' senses show, with its premise if it holds one way. */
async function readDirections(keys) {
  const entries = await Promise.all(keys.map(window.loadRecord));
  const calls = entries.join("").replace(/\{@[^}]+\}/g, "");
  const all = new DOMParser().parseFromString(window.expand(calls), "text/html");
  return [...all.querySelectorAll(".members li:has(.to-rule)")].map((row) => {
    const [own, other] = [row.closest(".sense"), row].map((each) => each.querySelector(".words"));
    const premise = { "→": own, "←": other }[row.querySelector("i").textContent];
    return [row.querySelector(".to-rule").hash.slice(1), premise?.textContent ?? ""];
  });
}

/** Gives how many one-way rules the dictionary shows. Each must point as the lexicon does. */
export async function checkDirections(browser, root, { rules }) {
  const { page } = await openPage(browser, root);
  await page.goto(`${root}words/index.html`);
  const keys = await page.$$eval(".index a", (all) => all.map((link) => link.hash.slice(1)));
  const shown = await page.evaluate(readDirections, keys);
  await page.close();
  const dropSlots = (words) => words.replace(/\{a[01]\}|\b[AB]\b/g, "");
  for (const [id, premise] of shown) {
    const { relation, template1 } = rules.get(id);
    assert.equal(dropSlots(premise), relation === "entails" ? dropSlots(template1) : "", id);
  }
  return shown.filter(([, premise]) => premise).length;
}
