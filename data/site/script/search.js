/* Search as you type. engine/release/site/search.h describes the index. */
/* exported startSearch */

const PREFIX_LENGTH = 3;
const LONGEST_KEY_WORD = 24;
const MOST_NEWS_WORDS = 6;
/** Milliseconds before a search says that it is loading. */
const PATIENCE = 200;

/** @type {Record<string, string>} */
const FOLDERS_OF_IDS = { p: "pairs", e: "events", c: "clusters", r: "rules", s: "stories" };

/**
 * By the template that a result calls, or the kind of entry that it refers to: its heading, and how many are shown. Of groups that fit
 * equally well, the earlier comes first.
 * @type {Record<string, [string, number]>}
 */
const GROUPS = {
  D: ["Days", 4],
  W: ["Words", 3],
  N: ["People, places and things", 4],
  T: ["Phrases", 5],
  e: ["Events", 3],
  s: ["Stories", 2],
};

/** How well a result fits what was typed, best first. */
const FIT = { day: 0, name: 1, word: 2, form: 3, sameWords: 4, exact: 5, whole: 6, begun: 7 };

/**
 * @typedef {{required: TypedWord[], all: TypedWord[]}} Typed
 * @typedef {{group: string, fit: number, weight: number, calls: string}} Result
 */

/**
 * @param {string} word
 * @param {number} length
 */
function spellKey(word, length) {
  return [...word]
    .slice(0, length)
    .join("")
    .replace(/[^a-z0-9]/gu, "_");
}

/**
 * Every word, phrase and name that matches lies under the longest word, whose records are likely to
 * be the smallest. An event lies only under its arguments, and takes two words to find.
 * @param {TypedWord[]} required
 */
async function loadCandidates(required) {
  const byLength = [...required].sort((a, b) => b.text.length - a.text.length);
  const keys = byLength[0].forms.map((form) => `q-${spellKey(form, PREFIX_LENGTH)}`);
  for (const { text } of byLength.length > 1 ? byLength.slice(0, MOST_NEWS_WORDS) : []) {
    keys.push(`q+${spellKey(text, LONGEST_KEY_WORD)}`);
  }
  const found = await Promise.all([...new Set(keys)].map(loadRecord));
  return [...new Set(found.filter(Boolean).flatMap((record) => record.split("\n")))];
}

/**
 * A name as it is written comes before a word of the dictionary, and that before a name in another
 * letter case: "WHO", "fire", "trump".
 * @param {string} text
 * @param {Typed} typed
 * @param {string} words
 * @param {string[]} call its template's name and its first values
 */
function measureFit(text, { required, all }, words, [group, , name, rules]) {
  const each = words.split(" ");
  if (!holdsWhole(required, each)) return FIT.begun;
  const isSame = words === all.map((word) => word.text).join(" ");
  const isExact = each.every((word) => all.some(({ forms }) => forms.includes(word)));
  if (group === "N" && isSame) return name === text && name !== words ? FIT.name : FIT.sameWords;
  if (group === "W" && rules && all.length === 1) return isSame ? FIT.word : FIT.form;
  if (group === "T" && isExact) return isSame && all.length > 1 ? FIT.form : FIT.exact;
  return group === "W" && isExact && all.length === each.length ? FIT.exact : FIT.whole;
}

/**
 * @param {string} text
 * @returns {Promise<Result[]>}
 */
async function findEntries(text) {
  const typed = await readTyped(text);
  if (typed.required.length === 0) return [];
  return (await loadCandidates(typed.required)).flatMap((line) => {
    const [weight, words, calls] = line.split("\t");
    if (!holdsAll(typed.required, words)) return [];
    const call = calls[1] === "@" ? [calls[2]] : calls.slice(1).split("|", 4);
    const fit = measureFit(text, typed, words, call);
    return [{ group: call[0], fit, weight: Number(weight), calls }];
  });
}

/**
 * "15 May 2020", "May 15th" or "2020-05-15".
 * @param {string} text
 * @returns {Promise<Result[]>}
 */
async function findDays(text) {
  const tokens = splitWords(text.replace(/(\d)(st|nd|rd|th)\b/gi, "$1"));
  const names = tokens.filter((token) => /\D/.test(token));
  const numbers = tokens.filter((token) => !/\D/.test(token)).map(Number);
  const month = MONTHS.findIndex((name) => name.toLowerCase().startsWith(names[0])) + 1;
  const isNamed = names.length === 1 && names[0].length >= PREFIX_LENGTH && month > 0;
  if (numbers.length === 0 || !(isNamed || /^\d{4}-\d\d?-\d\d?$/.test(text))) return [];
  const days = (await loadRecord("x-days")).split(" ").filter((day) => {
    const parts = day.split("-").map(Number);
    if (!isNamed) return String(parts) === String(numbers);
    return parts[1] === month && numbers.every((each) => each === parts[each > 31 ? 0 : 2]);
  });
  return days.map((day) => {
    return { group: "D", fit: FIT.day, weight: 0, calls: `{D|${day}|${formatDay(day)}}` };
  });
}

/**
 * The template calls that show the results, or "" where nothing has been typed. The group with the
 * best fit comes first, so that Enter opens that.
 * @param {string} given
 */
async function search(given) {
  const text = given.trim();
  const id = text.match(/^([pecrs])[0-9a-f]{16}$/);
  if (id) return `{found-id|${FOLDERS_OF_IDS[id[1]]}|${id[0]}}`;
  // The field has the focus, so what every search needs can load before the first key.
  if (!text) return loadRecord("x-forms").then(() => "");
  const order = Object.keys(GROUPS);
  const results = (await Promise.all([findDays(text), findEntries(text)])).flat();
  results.sort(
    (a, b) =>
      a.fit - b.fit || order.indexOf(a.group) - order.indexOf(b.group) || b.weight - a.weight,
  );
  const groups = [...new Set(results.map(({ group }) => group))].map((group) => {
    const [heading, most] = GROUPS[group];
    const rows = results.filter((result) => result.group === group).map(({ calls }) => calls);
    const total = rows.length > most ? formatCount(rows.length) : "";
    return `{found|${heading}|found-${group}|${rows.slice(0, most).join("")}|${most}|${total}}`;
  });
  return includeRecords(groups.join("") || "{found-nothing}");
}

/**
 * The arrow keys move the focus through the results and back to the field.
 * @param {HTMLElement[]} stops
 * @param {KeyboardEvent} event
 */
function moveFocus(stops, event) {
  const at = stops.findIndex((stop) => stop === document.activeElement);
  stops.at((at + (event.key === "ArrowDown" ? 1 : -1)) % stops.length)?.focus();
  event.preventDefault();
}

/** @param {HTMLFormElement} form */
function startSearch(form) {
  const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  const results = select(form, ".results");
  const close = () => (results.hidden = true);
  /** @param {string} calls */
  const show = (calls) => {
    results.innerHTML = expand(calls);
    results.hidden = !calls || !form.contains(document.activeElement);
  };
  const update = async () => {
    const text = input.value;
    const slow = setTimeout(() => text === input.value && show("{loading}"), PATIENCE);
    const calls = await search(text).catch(() => "{unreachable}");
    clearTimeout(slow);
    if (text !== input.value) return;
    show(calls);
    results.dataset.text = text;
  };
  input.addEventListener("input", update);
  input.addEventListener("focus", update);
  results.addEventListener("click", close);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await update();
    results.querySelector("a")?.click();
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      moveFocus([input, ...results.querySelectorAll("a")], event);
    } else if (event.key === "Escape") {
      input.value = "";
      input.focus();
      close();
    }
  });
  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, (event) => event.composedPath().includes(form) || close());
  }
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof HTMLInputElement;
    if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
}
