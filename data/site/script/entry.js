/* On a page that entries share, fetches and shows the one that the address names. */
/* exported loadEntry, startEntries */

/** @param {string} key */
async function loadEntry(key) {
  const isEntry = /^([pecrs][0-9a-f]{16}|[tnw]-[\w-]*)$/.test(key);
  return (isEntry && (await includeRecords(await loadRecord(key)))) || "{missing}";
}

/** @param {HTMLElement} article */
function startEntries(article) {
  const siteTitle = document.title.split(" · ").slice(1).join(" · ");
  const show = async () => {
    const key = location.hash.slice(1);
    const isCurrent = () => key === location.hash.slice(1);
    leavePlace();
    article.ariaBusy = "true";
    article.innerHTML = expand("{loading}");
    window.scrollTo(0, 0);
    try {
      const calls = await loadEntry(key);
      if (!isCurrent()) return;
      article.innerHTML = expand(calls);
      const [series, decision] = [".series", ".decision"].map((each) => select(article, each));
      if (decision) startGraph(decision, article, key);
      if (series) await startSeries(series);
    } catch {
      if (isCurrent()) article.innerHTML = expand("{unreachable}");
    }
    if (!isCurrent()) return;
    const heading = article.querySelector("h1")?.textContent;
    if (heading) document.title = `${heading} · ${siteTitle}`;
    await restorePlace();
    article.dataset.key = key;
    article.ariaBusy = "false";
  };
  history.scrollRestoration = "manual";
  window.addEventListener("hashchange", show);
  show();
}
