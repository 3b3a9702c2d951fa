/* Shows a page of a ranked list from any rank, and filters it, reading its records in order until
 * it has enough matches. The filter and the rank are kept in the address, so that they can be linked
 * to and Back returns to them. engine/release/site/paged-list.c writes the records. */
/* exported startList */

const ROWS_PER_PAGE = 100;
const ROWS_PER_PART = 400;
const PARTS_AHEAD = 6;

/**
 * The rows that pass the filter, from rank `from` on, or with a `step` of -1 back from it.
 * @param {DOMStringMap} list
 * @param {URLSearchParams} filter
 * @param {number} from
 * @param {number} step
 * @param {number} most
 */
async function findRows(list, filter, from, step, most) {
  const typed = filter.has("words") ? (await readTyped(filter.get("words") ?? "")).required : [];
  const leastCount = Number(filter.get("events") ?? filter.get("stories"));
  const nParts = Math.ceil(Number(list.total) / ROWS_PER_PART);
  /** @param {number} part */
  const load = async (part) =>
    part >= 0 && part < nParts ? loadRecord(`l-${list.name}-${part}`) : "";
  const rows = [];
  let part = Math.floor((from - 1) / ROWS_PER_PART);
  for (let n = 1; part >= 0 && part < nParts && rows.length < most; n = PARTS_AHEAD) {
    const records = await Promise.all(Array.from({ length: n }, (_, i) => load(part + i * step)));
    for (const record of records.filter(Boolean)) {
      const start = part * ROWS_PER_PART + 1;
      const lines = record.split("\n").map((line, i) => ({ rank: start + i, line }));
      for (const { rank, line } of step > 0 ? lines : lines.reverse()) {
        const [confidence, count, diverse, words, calls] = line.split("\t");
        if ((rank - from) * step < 0 || Number(count) < leastCount) continue;
        if (Number(confidence) < Number(filter.get("confidence"))) continue;
        if ((diverse || !filter.has("diverse")) && holdsAll(typed, words))
          rows.push({ rank, calls });
      }
      part += step;
    }
    if (!records.some(Boolean)) break;
  }
  return rows.slice(0, most);
}

/** @param {HTMLFormElement} form */
function readFilter(form) {
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
  return new URLSearchParams(fields.filter(([, value]) => value));
}

/** @param {HTMLFormElement} form */
function restoreFilter(form) {
  form.reset();
  for (const [name, value] of new URLSearchParams(location.search)) {
    const field = form.elements.namedItem(name);
    if (field instanceof HTMLSelectElement && Number(value) > 0) {
      const isOffered = [...field.options].some((option) => option.value === value);
      if (!isOffered) field.add(new Option(`${value} or more`, value));
      field.value = value;
    } else if (field instanceof HTMLInputElement && field.type === "checkbox") {
      field.checked = !/^(0|false|no|off|)$/i.test(value);
    } else if (field instanceof HTMLInputElement) {
      field.value = value;
    }
  }
}

/**
 * The calls of a page: what it holds, its rows, and the links to the pages around it.
 * @param {DOMStringMap} list
 * @param {URLSearchParams} filter without a rank
 * @param {number} from
 */
async function loadListPage(list, filter, from) {
  const found = await findRows(list, filter, from, 1, ROWS_PER_PAGE + 1);
  const [rows, next] = [found.slice(0, ROWS_PER_PAGE), found[ROWS_PER_PAGE]];
  /** @param {Record<string, string>} place */
  const link = (place) =>
    `index.html?${new URLSearchParams([...filter, ...Object.entries(place)])}`;
  const before = from > 1 ? link({ before: String(from) }) : "";
  const ends = `${formatCount(rows[0]?.rank)}|${formatCount(rows[rows.length - 1]?.rank)}`;
  const isWhole = rows.length === 0 || (from === 1 && !next);
  const counted = `{filtered|${rows.length}|${isWhole ? "|" : ends}|${next ? "1" : ""}}`;
  const isFiltered = String(filter) !== "" || rows.length === 0;
  return [
    isFiltered ? counted : `{range|${ends}|${formatCount(Number(list.total))}}`,
    rows.map(({ calls }) => calls).join(""),
    `{pager|${before}|${next ? link({ from: String(next.rank) }) : ""}}`.replaceAll("&", "&amp;"),
  ];
}

/** @param {HTMLFormElement} form */
async function startList(form) {
  const listing = select(document, ".listing");
  const list = listing.dataset;
  const parts = [".status", ".list", ".pager"].map((selector) => select(listing, selector));
  const rank = /** @type {HTMLInputElement} */ (form.elements.namedItem("from"));
  let latest = 0;

  /** @param {number} before a rank at which the page is to end, or 0 */
  const show = async (before) => {
    const turn = ++latest;
    const filter = readFilter(form);
    filter.delete("from");
    document.documentElement.classList.add("is-waiting");
    try {
      const last = Math.min(before - 1, Number(list.total));
      const earlier = last > 0 ? await findRows(list, filter, last, -1, ROWS_PER_PAGE + 1) : [];
      if (earlier.length > ROWS_PER_PAGE) rank.value = String(earlier[ROWS_PER_PAGE - 1].rank);
      const from = Math.max(Math.floor(Number(rank.value)), 1);
      const calls = await loadListPage(list, filter, from);
      if (turn !== latest) return;
      parts.forEach((part, i) => (part.innerHTML = expand(calls[i])));
      history.replaceState(history.state, "", `?${readFilter(form)}`.replace(/^\?$/, "?from=1"));
    } catch {
      if (turn !== latest) return;
      parts.forEach((part, i) => (part.innerHTML = i === 0 ? expand("{unreachable}") : ""));
    }
    document.documentElement.classList.remove("is-waiting");
  };
  form.addEventListener("input", ({ target }) => {
    if (target !== rank) rank.value = "";
    show(0);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  restoreFilter(form);
  if (location.search) {
    history.scrollRestoration = "manual";
    await show(Number(new URLSearchParams(location.search).get("before")));
  }
  // The last of the plain pages goes on to the script's.
  const next = Number(list.first) + ROWS_PER_PAGE;
  if (!location.search && next <= Number(list.total) && !listing.querySelector("[rel=next]")) {
    parts[2].insertAdjacentHTML("beforeend", expand(`{pager||index.html?from=${next}}`));
  }
  await restorePlace();
}
