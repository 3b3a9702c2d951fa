/* What is behind a part of a factor graph: a factor's features and their weights, or a phrase's or
 * an article's sentences. */
/* exported inspect */

const SCOPES = { event: 0, unary: 1, pairwise: 2 };
const LONGEST_STEP = 26;

/**
 * @typedef {object} Subject
 * @property {string} key the event's
 * @property {Graph} graph
 * @property {HTMLElement[]} rows each phrase's, with its sentences
 * @property {string} pairs "index:id" for each pairwise factor whose pair is published
 */

/**
 * Reads a line of append_features() in engine/release/site/graph.c.
 * @param {string} line
 * @param {[string, string, number][]} features the name, the meaning and the weight of each
 */
function readTerms(line, features) {
  let at = -1;
  return [...line.matchAll(/(\+*)([a-z])(-?\d+)?/g)].map(([, leaps, step, hundredths]) => {
    at += LONGEST_STEP * leaps.length + step.charCodeAt(0) - "a".charCodeAt(0) + 1;
    const [name, meaning, weight] = features[at];
    return { name, meaning, weight, value: hundredths ? Number(hundredths) / 100 : 1 };
  });
}

/**
 * @param {string} key the event's
 * @param {number} scope
 * @param {number} line the factor's, where the event's comes first, then the phrases' and the pairs'
 * @param {number} score in hundredths
 */
async function loadTerms(key, scope, line, score) {
  const [table, lines] = await Promise.all(["x-features", `${key}.features`].map(loadRecord));
  const terms = readTerms(lines.split("\n")[line], JSON.parse(table)[scope]);
  terms.sort((a, b) => Math.abs(b.value * b.weight) - Math.abs(a.value * a.weight));
  const rows = terms.map(({ name, meaning, value, weight }) => {
    const numbers = [value, weight].map((each) => each.toFixed(2).replace("-", "−"));
    const product = formatWeight(Math.round(100 * value * weight));
    return `{term|${name}|${escapeCalls(fitText(meaning, Infinity))}|${numbers.join("|")}|${product}}`;
  });
  return `{terms|${formatWeight(score)}|${rows.join("")}}`;
}

/**
 * @param {Subject} subject
 * @param {number[]} phrases
 * @param {string} selector
 */
function copyFromRows({ rows }, phrases, selector) {
  return phrases.map((i) => escapeCalls(select(rows[i], selector).outerHTML));
}

/**
 * @param {Subject} subject
 * @param {number[]} ends
 */
async function inspectPairwise(subject, ends) {
  const { key, graph } = subject;
  const index = graph.pairs.findIndex((pair) => String(pair.ends) === String(ends));
  const line = 1 + graph.phrases.length + index;
  const pair = subject.pairs.match(new RegExp(`\\b${index}:(\\w+)`));
  return [
    "Pairwise factor",
    copyFromRows(subject, ends, ".words").join(" <i>and</i> "),
    `{of-pairwise|${(graph.phrases[ends[0]].conflicts >> ends[1]) & 1 ? 1 : ""}}`,
    `{quotes|${copyFromRows(subject, ends, ".quote").join("")}}${pair ? `{to-pair|${pair[1]}}` : ""}` +
      (await loadTerms(key, SCOPES.pairwise, line, graph.pairs[index].weight)),
  ];
}

/**
 * @param {Subject} subject
 * @param {number} set
 */
async function inspectArticles(subject, set) {
  const [{ count, excludes, mentions }] = subject.graph.articles.filter(
    (each) => each.phrases === set,
  );
  const quotes = await includeRecords(mentions.map((i) => `{@${subject.key}.${i}}`).join(""));
  return [
    "Article factor",
    copyFromRows(subject, listMembers(set), ".words").join(" <i>and</i> "),
    `{of-articles|${formatCount(count)}|${excludes ? 1 : ""}}`,
    `{quotes|${quotes}}`,
  ];
}

/**
 * The values of the template "inspected".
 * @param {Subject} subject
 * @param {string} id
 */
async function describePart(subject, id) {
  const { key, graph } = subject;
  const numbers = id.match(/\d+/g)?.map(Number) ?? [];
  if (id.startsWith("pairwise")) return inspectPairwise(subject, numbers);
  if (id.startsWith("article")) return inspectArticles(subject, numbers[0]);
  if (id.startsWith("event")) {
    const isFactor = id.startsWith("event-factor");
    const meaning = isFactor ? "{of-event-factor}" : `{of-event|${graph.event.isTrue ? 1 : ""}}`;
    const terms = await loadTerms(key, SCOPES.event, 0, graph.event.weight);
    return [isFactor ? "Event factor" : "Variable Z", "Is this one good event?", meaning, terms];
  }
  const { weight, isTrue, reason } = graph.phrases[numbers[0]];
  const [words] = copyFromRows(subject, numbers, ".words");
  if (id.startsWith("unary")) {
    const terms = await loadTerms(key, SCOPES.unary, 1 + numbers[0], weight);
    return ["Phrase factor", words, "{of-unary}", terms];
  }
  const [quotes] = copyFromRows(subject, numbers, ".quotes");
  return [`Variable Y${numbers[0] + 1}`, words, isTrue ? "{true}" : `{false-${reason}}`, quotes];
}

/**
 * @param {Subject} subject
 * @param {string} id
 */
async function inspect(subject, id) {
  return `{inspected|${(await describePart(subject, id)).join("|")}}`;
}
