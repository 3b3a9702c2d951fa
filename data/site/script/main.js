/* Starts whatever the page has. The script runs before the page is shown, so that the style sheet
 * can show the controls that need it, and hide a list that the address asks to filter. */

document.documentElement.classList.add("has-script");
if (location.search) document.documentElement.classList.add("is-waiting");

/**
 * A drawing's spots lead to pages.
 * @param {string} selector
 * @param {(id: string, drawing: HTMLElement) => string} findLink
 */
function linkSpots(selector, findLink) {
  const drawing = select(document, selector);
  drawing?.addEventListener("click", ({ target }) => {
    const id = target instanceof SVGElement ? target.dataset.id : undefined;
    if (id) location.assign(findLink(id.slice(id.indexOf("-") + 1), drawing));
  });
}

/** From disk a browser would open a table in the tab, however large, or save it under any name. */
function nameLocalFiles() {
  for (const link of document.querySelectorAll("a[download]")) {
    const name = document.createElement("code");
    name.textContent = link.getAttribute("href")?.slice(ROOT.length) ?? "";
    link.replaceWith(name);
    name.after(" ", ...link.querySelectorAll("small"));
  }
  document.documentElement.classList.add("is-local");
}

document.addEventListener("DOMContentLoaded", () => {
  const [form, filters, article] = [".search", ".filters", ".fetched"].map((selector) =>
    document.querySelector(selector),
  );
  startPlace();
  if (location.protocol === "file:") nameLocalFiles();
  if (form instanceof HTMLFormElement) startSearch(form);
  if (filters instanceof HTMLFormElement) startList(filters);
  else if (article instanceof HTMLElement) startEntries(article);
  else restorePlace();

  // A link to #main would lose the entry that the address names.
  select(document, ".skip").addEventListener("click", () => select(document, "main").focus());
  linkSpots(".in-days .drawing", (day) => `${day}.html`);
  linkSpots(".timeline", (row, drawing) => {
    const key = drawing.dataset.keys?.split(" ")[Number(row)] ?? "";
    return `${findPage(key)}#${key}`;
  });
});
