/* Filters a ranked list, reading its records in order until it has a page of matches. The filter is
 * kept in the address, so that it can be linked to and Back returns to it.
 * engine/release/site/paged-list.c writes the records. */
/* exported startList */

const ROWS_AT_A_TIME = 100;
const RECORDS_AHEAD = 6;

/**
 * The template calls of the rows that pass the filter, from row `start` on.
 * @param {DOMStringMap} list
 * @param {URLSearchParams} filter
 * @param {number} start
 */
async function* findRows(list, filter, start) {
  const { required } = await readTyped(filter.get("words") ?? "");
  const keys = Array.from({ length: Number(list.records) }, (_, i) => `r-${list.name}-${i}`);
  let row = 0;
  for (let i = 0; i < keys.length; i += RECORDS_AHEAD) {
    const found = await Promise.all(keys.slice(i, i + RECORDS_AHEAD).map(loadRecord));
    for (const line of found.flatMap((record) => record.split("\n"))) {
      const [confidence, events, diverse, words, calls] = line.split("\t");
      if (Number(confidence) < Number(filter.get("confidence"))) return;
      if (row++ < start || Number(events) < Number(filter.get("events"))) continue;
      if ((diverse || !filter.has("diverse")) && holdsAll(required, words)) yield calls;
    }
  }
}

/** @param {AsyncGenerator<string>} rows */
async function takeRows(rows) {
  const taken = [];
  while (taken.length < ROWS_AT_A_TIME) {
    const { done, value } = await rows.next();
    if (done) break;
    taken.push(value);
  }
  return taken;
}

/** @param {HTMLFormElement} form */
function readFilter(form) {
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
  return new URLSearchParams(fields.filter(([, value]) => value));
}

/** @param {HTMLFormElement} form */
function restoreFilter(form) {
  for (const [name, value] of new URLSearchParams(location.search)) {
    const field = form.elements.namedItem(name);
    if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = true;
    else if (field && "value" in field) field.value = value;
  }
}

/** @param {HTMLFormElement} form */
function startList(form) {
  const [list, status, pager, more] = [".list", ".status", ".pager", ".more"].map(
    (selector) => /** @type {HTMLElement} */ (document.querySelector(selector)),
  );
  const unfiltered = list.innerHTML;
  /** @type {AsyncGenerator<string>} */
  let rows;

  /** @param {boolean} replaces */
  const showRows = async (replaces) => {
    const source = rows;
    more.hidden = true;
    list.ariaBusy = "true";
    const taken = await takeRows(source).catch(() => null);
    if (source !== rows) return;
    if (replaces) list.replaceChildren();
    list.insertAdjacentHTML("beforeend", expand(taken?.join("") ?? ""));
    list.ariaBusy = null;
    more.hidden = taken?.length !== ROWS_AT_A_TIME;
    const counted = `{filtered|${list.children.length}|${more.hidden ? "" : "1"}}`;
    status.innerHTML = expand(!taken ? "{unreachable}" : pager.hidden ? counted : "");
  };
  const apply = () => {
    const filter = readFilter(form);
    const query = String(filter);
    history.replaceState(null, "", query ? `?${query}` : location.pathname);
    pager.hidden = query !== "";
    rows = findRows(list.dataset, filter, query ? 0 : Number(list.dataset.shown));
    if (query) return showRows(true);
    list.innerHTML = unfiltered;
    list.ariaBusy = null;
    status.replaceChildren();
    more.hidden = !("continues" in more.dataset);
  };
  form.addEventListener("input", apply);
  form.addEventListener("submit", (event) => event.preventDefault());
  more.addEventListener("click", async () => {
    const firstNew = list.children.length;
    await showRows(false);
    list.children[firstNew]?.querySelector("a")?.focus();
  });
  restoreFilter(form);
  form.hidden = false;
  apply();
}
