/* Search as you type. engine/release/site/search.h describes the index. */
/* exported startSearch */

const MOST_PHRASES = 7;
const MOST_ENTITIES = 5;
const PREFIX_LENGTH = 3;

/** @type {Record<string, string>} */
const FOLDERS_OF_IDS = { p: "pairs", e: "events", c: "clusters" };

/** @param {string} word */
function getPrefixKey(word) {
  const letters = [...word].slice(0, PREFIX_LENGTH);
  return `s-${letters.map((letter) => (/[a-z0-9]/.test(letter) ? letter : "_")).join("")}`;
}

/**
 * Every match lies under the longest word, whose records are likely to be the smallest.
 * @param {TypedWord[]} required
 */
async function loadCandidates(required) {
  const longest = required.reduce((best, word) =>
    word.text.length > best.text.length ? word : best,
  );
  const keys = new Set(longest.forms.map(getPrefixKey));
  const found = await Promise.all([...keys].map(loadRecord));
  return [...new Set(found.filter(Boolean).flatMap((record) => record.split("\n")))];
}

/**
 * The template call that shows the results, or "" where nothing has been typed.
 * @param {string} text
 */
async function search(text) {
  const id = text.trim().match(/^([pec])[0-9a-f]{16}$/);
  if (id) return `{found-id|${FOLDERS_OF_IDS[id[1]]}|${id[0]}}`;
  const typed = await readTyped(text);
  if (typed.required.length === 0) return "";
  const matches = (await loadCandidates(typed.required))
    .map((line) => line.split("\t"))
    .filter(([, words]) => holdsAll(typed.required, words))
    .map(([weight, words, calls]) => ({ weight, fit: measureFit(typed, words), calls }))
    .sort((a, b) => a.fit - b.fit || Number(b.weight) - Number(a.weight))
    .map(({ calls }) => calls);
  if (matches.length === 0) return "{found-nothing}";
  const phrases = matches.filter((calls) => calls.startsWith("{T")).slice(0, MOST_PHRASES);
  const entities = matches.filter((calls) => calls.startsWith("{N")).slice(0, MOST_ENTITIES);
  return `{found|${phrases.join("")}|${entities.join("")}}`;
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
  const results = /** @type {HTMLElement} */ (form.querySelector(".results"));
  const close = () => (results.hidden = true);
  const update = async () => {
    const text = input.value;
    const calls = await search(text).catch(() => "{unreachable}");
    if (text !== input.value) return;
    results.innerHTML = expand(calls);
    results.dataset.text = text;
    results.hidden = !calls || !form.contains(document.activeElement);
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
  form.hidden = false;
}
