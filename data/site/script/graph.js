/* Paints a factor graph from the numbers of engine/release/site/graph.c. Every place in it comes
 * from the engine's layout, which the viewer uses too. Parts have the ids of the engine's SVG. */
/* exported listMembers, startGraph */

const EVENT_RADIUS = 20;
const HEADING_BASELINE = 19;
const TOP_MARGIN = 60;
/** The mean width of a letter, in ems. */
const LETTER_WIDTH = 0.54;

/** @typedef {ReturnType<typeof readGraph>} Graph */

/** @param {string} text */
function readGraph(text) {
  /** @type {[number[], number[][], number[][], number[][]]} */
  const [frame, phrases, pairs, articles] = JSON.parse(text);
  const [width, height, trunk, reach, left, boxWidth, boxHeight, pairsX, ...rest] = frame;
  const [x, y, eventWidth, factorX, factorY, weight, isTrue, truths] = rest;
  const couples = phrases.flatMap((_, second) =>
    phrases.slice(0, second).map((__, first) => [first, second]),
  );
  return {
    ...{ width, height, reach, left, boxWidth, boxHeight, pairsX, truths },
    /** 0 where all pairwise factors show, on a lattice. Otherwise one phrase's meet at this x. */
    trunk,
    event: { place: [x, y], width: eventWidth, factor: [factorX, factorY], weight, isTrue },
    phrases: phrases.map((row, i) => ({
      middle: row[0] + boxHeight / 2,
      factor: row.slice(1, 3),
      corner: row.slice(3, 5),
      weight: row[5],
      reason: row[6],
      conflicts: row[7],
      isTrue: Boolean((truths >> i) & 1),
    })),
    pairs: pairs.map((row, i) => ({ ends: couples[i], weight: row[0], place: row.slice(1) })),
    articles: articles.map((row) => ({
      phrases: row[0],
      count: row[1],
      place: row.slice(2, 4),
      excludes: Boolean(row[4]),
      mentions: row.slice(5),
    })),
  };
}

/** @param {number} set a bit for each phrase */
function listMembers(set) {
  return [...set.toString(2)].reverse().flatMap((bit, i) => (bit === "1" ? [i] : []));
}

/** @param {number} hundredths */
function formatWeight(hundredths) {
  const sign = hundredths < 0 ? "−" : hundredths > 0 ? "+" : "";
  return sign + (Math.abs(hundredths) / 100).toFixed(2);
}

/**
 * As much of the text as fits, as HTML.
 * @param {string} text
 * @param {number} ems
 */
function fitText(text, ems) {
  const [letters, most] = [[...text], Math.floor(ems / LETTER_WIDTH)];
  const fitted = letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
  return fitted.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/**
 * The pairwise factors that show: all, or in a large graph those of the phrase `anchor`.
 * @param {Graph} graph
 * @param {number} anchor
 */
function listShownPairs({ pairs, phrases, trunk }, anchor) {
  return pairs
    .filter(({ ends }) => !trunk || ends.includes(anchor))
    .map(({ ends, weight, place }) => ({
      id: `pairwise-${ends.join("-")}`,
      ends,
      weight,
      place: trunk ? phrases[ends[0] + ends[1] - anchor].corner : place,
      counts: ends.every((end) => phrases[end].isTrue),
    }));
}

/**
 * Those that count lie above the idle ones, and those of the selection on top.
 * @param {Graph} graph
 * @param {string} selected
 * @param {number} anchor
 */
function paintEdges(graph, selected, anchor) {
  const { event, phrases, left, boxWidth, trunk } = graph;
  const paths = ["", "", ""];
  /** @type {(ids: string[], counts: unknown, path: string) => unknown} */
  const add = (ids, counts, path) => (paths[ids.includes(selected) ? 2 : counts ? 1 : 0] += path);
  /** @type {(from: number[], to: number[]) => string} */
  const bend = (from, to) => {
    const middle = (from[0] + to[0]) / 2;
    return `M${from}C${middle},${from[1]} ${middle},${to[1]} ${to}`;
  };
  const fork = [event.place[0] + event.width / 2, event.place[1]];
  add([], graph.truths, `M${event.place}L${fork}`);
  add(["event-factor-0"], event.isTrue, `M${event.place}L${event.factor}`);
  for (const { phrases: set, place } of graph.articles) {
    add([`article-${set}`], set & graph.truths, bend(fork, place));
    for (const i of listMembers(set)) {
      const { isTrue, middle } = phrases[i];
      add([`article-${set}`, `phrase-${i}`], isTrue, bend(place, [left, middle]));
    }
  }
  phrases.forEach(({ isTrue, middle, factor }, i) => {
    const stalk = `M${left + boxWidth - graph.boxHeight / 2},${middle}L${factor}`;
    add([`phrase-${i}`, `unary-${i}`], isTrue, stalk);
  });
  for (const { id, ends, place, counts } of listShownPairs(graph, anchor)) {
    for (const end of ends) {
      const { middle, corner } = phrases[end];
      const way = trunk ? (end === anchor ? `H${trunk}V${place[1]}` : "") : `L${corner}`;
      add(
        trunk ? [id] : [id, `phrase-${end}`],
        counts,
        `M${left + boxWidth},${middle}${way}L${place}`,
      );
    }
  }
  const kinds = ["idle line-rule", "counting line-chosen", "selected line-ink"];
  return paths.map((path, i) => `<path class="edges ${kinds[i]}" d="${path}"/>`).join("");
}

/**
 * A part that can be selected. Its first shape takes the pointer, and shows the selection.
 * @param {string} id
 * @param {string} label as HTML
 * @param {number[]} place its centre
 * @param {number[]} size
 * @param {string} shapes around the origin
 */
function paintPart(id, label, place, [width, height], shapes) {
  const halo = `x="${-width / 2 - 3}" y="${-height / 2 - 3}" width="${width + 6}" height="${height + 6}"`;
  const radius = /^(phrase|event)-\d/.test(id) ? height / 2 + 3 : 4;
  return `<g data-id="${id}" role="button" tabindex="-1" transform="translate(${place})"><title>${label}</title>
    <rect class="halo" ${halo} rx="${radius}"/>${shapes}</g>`;
}

/**
 * A positive weight is a square and a negative one a diamond. The area shows its size.
 * @param {{id: string, weight: number, place: number[], counts: unknown}} factor
 * @param {string} name
 * @param {number} reach
 * @param {number} heaviest
 * @param {string} where its weight is written
 */
function paintFactor({ id, weight, place, counts }, name, reach, heaviest, where) {
  const size = reach * (0.3 + 0.7 * Math.sqrt(Math.abs(weight) / (heaviest || 1)));
  const far = 1.25 * size;
  const outline =
    weight < 0
      ? `M0,${-far}L${far},0 0,${far} ${-far},0z`
      : `M${-size},${-size}H${size}V${size}H${-size}z`;
  const role = weight > 0 ? "for" : weight < 0 ? "against" : "muted";
  const shapes = `<path class="fill-paper" d="${outline}"/>
    <path class="fill-${role}" opacity="${counts ? 1 : 0.45}" d="${outline}"/>
    <text class="weight ${counts ? `counts fill-${role}` : "fill-muted"}" ${where}>${formatWeight(weight)}</text>`;
  return paintPart(id, `${name}: ${formatWeight(weight)}`, place, [2 * reach, 2 * reach], shapes);
}

/**
 * @param {Graph} graph
 * @param {string[]} names of the arguments
 * @param {number} heaviest
 */
function paintEvent({ event }, names, heaviest) {
  const { place, isTrue, weight } = event;
  const variable = `<circle class="${isTrue ? "fill-chosen" : "fill-paper line-muted"}" r="${EVENT_RADIUS}"/>
    <text class="z ${isTrue ? "fill-paper" : "fill-ink"}" y="6" text-anchor="middle">Z</text>`;
  const factor = { id: "event-factor-0", weight, place: event.factor, counts: isTrue };
  const lines = names.map(
    (name, i) =>
      `<text class="fill-ink" x="${place[0]}" y="${place[1] + EVENT_RADIUS + 22 + 17 * i}" text-anchor="middle">${fitText(`${"AB"[i]}: ${name}`, event.width / 12)}</text>`,
  );
  const size = [2 * EVENT_RADIUS, 2 * EVENT_RADIUS];
  return [
    paintPart("event-0", `Z is ${Boolean(isTrue)}`, place, size, variable),
    paintFactor(factor, "Event factor", 9, heaviest, 'y="-17" text-anchor="middle"'),
    ...lines,
  ];
}

/** @param {Graph} graph */
function paintArticles({ articles, reach }) {
  return articles.map(({ phrases, count, place, excludes }) => {
    const width = Math.max(2 * reach, 6.5 * String(count).length + 4);
    const shapes = `<rect class="${excludes ? "fill-ink" : "fill-shade line-muted"}" x="${-width / 2}" y="${-reach}" width="${width}" height="${2 * reach}" rx="2"/>
      <text class="count ${excludes ? "fill-paper" : "fill-ink"}" y="3.5" text-anchor="middle">${count}</text>`;
    return paintPart(`article-${phrases}`, `Articles: ${count}`, place, [width, 2 * reach], shapes);
  });
}

/**
 * @param {Graph} graph
 * @param {string[]} words of each phrase
 * @param {number} heaviest
 */
function paintPhrases({ phrases, left, boxWidth, boxHeight, trunk }, words, heaviest) {
  const fontSize = trunk ? 12.5 : 14;
  const rows = phrases.map((phrase, i) => ({ ...phrase, i })).sort((a, b) => a.middle - b.middle);
  return rows.flatMap(({ i, middle, isTrue, weight, factor }) => {
    const start = -boxWidth / 2;
    const shapes = `<rect class="${isTrue ? "fill-chosen" : "fill-paper line-muted"}" x="${start}" y="${-boxHeight / 2}" width="${boxWidth}" height="${boxHeight}" rx="${boxHeight / 2}"/>
      <text class="count ${isTrue ? "fill-paper" : "fill-muted"}" x="${start + 11}" y="3.5">Y${i + 1}</text>
      <text class="${isTrue ? "fill-paper" : "fill-ink"}" x="${start + 37}" y="${fontSize / 3}" font-size="${fontSize}">${fitText(words[i], (boxWidth - 46) / fontSize)}</text>`;
    const label = `${fitText(words[i], Infinity)}: ${isTrue}`;
    const unary = { id: `unary-${i}`, weight, place: factor, counts: isTrue };
    return [
      paintPart(`phrase-${i}`, label, [left - start, middle], [boxWidth, boxHeight], shapes),
      paintFactor(unary, "Phrase factor", trunk ? 6 : 8, heaviest, 'x="13" y="4"'),
    ];
  });
}

/**
 * @param {Graph} graph
 * @param {{names: string[], words: string[]}} text
 * @param {string} selected
 * @param {number} anchor
 */
function paintGraph(graph, { names, words }, selected, anchor) {
  const { width, height, event, phrases, pairs, trunk } = graph;
  const weights = [event, ...phrases, ...pairs].map(({ weight }) => Math.abs(weight));
  const heaviest = Math.max(...weights);
  const beyondTrunk = `x="${trunk - phrases[0].corner[0] + 5}" y="4"`;
  const where = trunk ? beyondTrunk : 'y="22" text-anchor="middle"';
  const headings = [
    ["Event", event.place[0]],
    ["Articles", graph.articles[0]?.place[0] ?? 0],
    ["Phrases", graph.left + graph.boxWidth / 2],
    [
      pairs.length === 0 ? "" : trunk && anchor < 0 ? "Pairs: select a phrase" : "Pairs",
      graph.pairsX,
    ],
  ];
  const shapes = [
    ...headings.map(
      ([name, x]) =>
        `<text class="heading fill-muted" x="${x}" y="${HEADING_BASELINE}" text-anchor="middle">${name}</text>`,
    ),
    paintEdges(graph, selected, anchor),
    ...paintEvent(graph, names, heaviest),
    ...paintArticles(graph),
    ...paintPhrases(graph, words, heaviest),
    ...listShownPairs(graph, anchor).map((factor) =>
      paintFactor(factor, "Pairwise factor", trunk ? 7 : 8, heaviest, where),
    ),
  ];
  return `<svg class="scene" role="group" aria-label="The factor graph" viewBox="0 0 ${width} ${height}" font-size="12" fill="none">${shapes.join("")}</svg>`;
}

/**
 * @param {HTMLElement} decision
 * @param {HTMLElement} article the event's entry
 * @param {string} key
 */
function startGraph(decision, article, key) {
  const graph = readGraph(decision.dataset.numbers ?? "");
  const rows = graph.phrases.map((_, i) => select(article, `.said[data-phrase="${i}"]`));
  const text = {
    names: [...article.querySelectorAll(".facts var + a")].map((link) => link.textContent ?? ""),
    words: rows.map((row) => select(row, ".words").textContent ?? ""),
  };
  const [figure, inspector] = [".graph", ".inspector"].map((each) => select(decision, each));
  let [selected, anchor] = ["", -1];

  /** Only one part is a tab stop, and the arrows move among them. @param {string} id */
  const paint = (id) => {
    figure.innerHTML = paintGraph(graph, text, selected, anchor);
    const part = select(figure, `[data-id="${id}"]`);
    part.setAttribute("tabindex", "0");
    part.setAttribute("aria-pressed", String(id === selected));
    return part;
  };
  /** Selecting a part again clears the selection. @param {string} id */
  const toggle = async (id) => {
    selected = id === selected ? "" : id;
    if (/^(phrase|unary)-/.test(id)) anchor = Number(id.split("-")[1]);
    const part = paint(id);
    part.focus({ preventScroll: true });
    inspector.hidden = !selected;
    if (!selected) return;
    const subject = { key, graph, rows, pairs: decision.dataset.pairs ?? "" };
    const calls = await inspect(subject, id).catch(() => "{unreachable}");
    if (id !== selected) return;
    inspector.innerHTML = expand(calls);
    inspector.dataset.id = id;
    inspector.scrollTop = 0;
    // It would cover the graph, so the page moves up, as far as keeps the selection in sight.
    const covered = figure.getBoundingClientRect().bottom - inspector.getBoundingClientRect().top;
    const room = part.getBoundingClientRect().top - TOP_MARGIN;
    window.scrollBy({ top: Math.max(Math.min(covered, room), 0), behavior: "smooth" });
  };
  decision.addEventListener("click", ({ target }) => {
    const part = target instanceof SVGElement ? target.closest("g") : null;
    if (part?.dataset.id) toggle(part.dataset.id);
    else if (target instanceof HTMLElement && target.matches(".close")) toggle(selected);
  });
  figure.addEventListener("keydown", (event) => {
    const parts = [...figure.querySelectorAll("g")];
    const at = parts.findIndex((part) => part === event.target);
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (at < 0 || event.altKey) return;
    if (step) parts.at((at + step) % parts.length)?.focus();
    else if (event.key === "Enter" || event.key === " ") toggle(parts[at].dataset.id ?? "");
    else if (event.key === "Escape" && selected) toggle(selected);
    else return;
    event.preventDefault();
  });
  paint("event-0");
  // On a phone the graph scrolls sideways, and starts at its phrases.
  figure.scrollLeft = (figure.scrollWidth * graph.left) / graph.width - figure.clientWidth / 4;
}
