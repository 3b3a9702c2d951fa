/* On a page that entries share, fetches the one that the address names, unless the page holds it. */
/* exported startEntries */

/** @param {string} key */
async function loadEntry(key) {
  const isEntry = /^([pec][0-9a-f]{16}|[tn]-[\w-]*)$/.test(key);
  return (isEntry && (await includeRecords(await loadRecord(key)))) || "{missing}";
}

/** @param {HTMLElement} fetched */
function startEntries(fetched) {
  const siteTitle = document.title.split(" · ").at(-1);
  const show = async () => {
    const key = location.hash.slice(1);
    const held = document.getElementById(key);
    fetched.replaceChildren();
    if (!held) {
      const calls = await loadEntry(key).catch(() => "{unreachable}");
      if (key !== location.hash.slice(1)) return;
      fetched.innerHTML = expand(calls);
    }
    const heading = (held ?? fetched).querySelector("h1")?.textContent;
    if (heading) document.title = `${heading} · ${siteTitle}`;
  };
  window.addEventListener("hashchange", () => {
    window.scrollTo(0, 0);
    show();
  });
  show();
}
