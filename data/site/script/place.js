/* A reader's place in a page that the script fills: the lists that were lengthened, and how far it
 * was scrolled. It is kept in the history, so that Back returns to it. */
/* exported leavePlace, restorePlace, startPlace */

/** Milliseconds after the last scroll. Browsers limit how often the history may change. */
const SCROLL_PAUSE = 300;

let isSettled = false;

/** @param {string[]} opened the keys of further rows that are now shown */
function savePlace(opened = []) {
  if (!isSettled) return;
  const before = history.state?.opened ?? [];
  history.replaceState({ scroll: window.scrollY, opened: [...before, ...opened] }, "");
}

/**
 * Puts a list's next rows in the place of its button.
 * @param {HTMLButtonElement} button
 */
async function showMore(button) {
  const row = /** @type {HTMLElement} */ (button.parentElement);
  const last = row.previousElementSibling;
  button.disabled = true;
  button.textContent = "Loading…";
  try {
    const html = expand(await includeRecords(await loadRecord(button.dataset.key ?? "")));
    if (row.isConnected) row.outerHTML = html;
    return last?.nextElementSibling;
  } catch {
    button.disabled = false;
    button.textContent = "Not loaded. Try again";
    return null;
  }
}

/** Call it before the page's content is replaced. */
function leavePlace() {
  isSettled = false;
}

/** Call it once the page has its content. A page that is new to the reader stays as it is. */
async function restorePlace() {
  const place = history.state;
  for (const key of place?.opened ?? []) {
    const button = document.querySelector(`button[data-key="${CSS.escape(key)}"]`);
    if (button instanceof HTMLButtonElement) await showMore(button);
  }
  if (place) window.scrollTo(0, place.scroll);
  isSettled = true;
}

function startPlace() {
  let timer = 0;
  window.addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = window.setTimeout(savePlace, SCROLL_PAUSE);
  });
  document.addEventListener("click", async ({ target }) => {
    if (!(target instanceof Element)) return;
    if (target.closest("a, .spots")) {
      clearTimeout(timer);
      savePlace();
    }
    if (!(target instanceof HTMLButtonElement) || !target.dataset.key) return;
    const isLasting = !target.closest(".inspector");
    const first = await showMore(target);
    if (first && isLasting) savePlace([target.dataset.key]);
    first?.querySelector("a")?.focus({ preventScroll: true });
  });
}
