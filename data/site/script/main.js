/* Starts whatever the page has. Controls that need the script are hidden until then. */

for (const form of document.forms) {
  if (form.matches(".search")) startSearch(form);
  else startList(form);
}

for (const article of document.querySelectorAll("article")) {
  if (article.matches(".fetched")) startEntries(article);
}

// A link to #main would lose the entry that the address names.
for (const button of document.querySelectorAll("button")) {
  if (!button.matches(".skip")) continue;
  button.addEventListener("click", () => document.querySelector("main")?.focus());
  button.hidden = false;
}

// The timeline's bars lead where the list below them does.
document.querySelector(".in-days .spots")?.addEventListener("click", ({ target }) => {
  if (target instanceof SVGElement)
    location.assign(`${target.dataset.id?.replace("day-", "")}.html`);
});
