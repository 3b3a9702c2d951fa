/* Paints series from the numbers of engine/release/site/series.c, which has counted them, found
 * their spikes and chosen the ticks. Places are percentages of the frame, so a plot fits any width. */
/* exported startSeries */

const HISTORY_DAYS = 28;
const IMAGINED_MENTIONS = 0.5;
const SERIES_ROLES = ["first", "second", "third"];
const MILLISECONDS_PER_DAY = 86400000;

/**
 * @typedef {object} SeriesPoint
 * @property {number} date in days since 1970
 * @property {number} total
 * @property {number} articles
 * @property {boolean} isSpike
 * @property {number} usual NaN where no day before it has data
 */

/**
 * The usual level is `expected` of psk_spike_measure() in the engine.
 * @param {string} counts
 * @param {number[][]} days the date and the total of each
 * @param {number} nBefore how many of them lie before the plot
 * @returns {SeriesPoint[]}
 */
function readSeries(counts, days, nBefore) {
  const cells = counts.split(",");
  const articles = cells.map((cell) => parseInt(cell) || 0);
  const points = days.map(([date, total], at) => {
    let [mentions, all] = [0, 0];
    for (let i = at - 1; i >= 0 && days[i][0] >= date - HISTORY_DAYS; i--) {
      mentions += articles[i];
      all += days[i][1];
    }
    const usual = all ? Math.min(1, Math.max(mentions, IMAGINED_MENTIONS) / all) * total : NaN;
    return { date, total, articles: articles[at], isSpike: cells[at].endsWith("!"), usual };
  });
  return points.slice(nBefore).filter(({ total }) => total > 0);
}

/** @typedef {{x: (date: number) => number, y: (count: number) => number}} SeriesScales */

/**
 * A line breaks at a day without data. A point that stands alone is a dot.
 * @param {SeriesPoint[]} points
 * @param {"articles" | "usual"} field
 * @param {SeriesScales} scales
 */
function tracePoints(points, field, { x, y }) {
  const known = points.filter((point) => !isNaN(point[field]));
  const steps = known.map((point, i) => {
    const place = `${x(point.date).toFixed(2)},${y(point[field]).toFixed(2)}`;
    return known[i - 1]?.date === point.date - 1 ? `L${place}` : `M${place}h0`;
  });
  return steps.join("");
}

/**
 * @param {SeriesPoint[][]} series
 * @param {SeriesScales} scales
 */
function paintLines(series, scales) {
  const lines = series.map(
    (points, i) =>
      `<g class="line-${SERIES_ROLES[i]}"><path class="usual dashed" d="${tracePoints(points, "usual", scales)}"/>
      <path class="trace" d="${tracePoints(points, "articles", scales)}"/></g>`,
  );
  const spikes = series.flatMap((points, i) =>
    points
      .filter(({ isSpike }) => isSpike)
      .map(
        ({ date, articles }) =>
          `<svg x="${scales.x(date)}%" y="${scales.y(articles)}%"><path class="fill-${SERIES_ROLES[i]}" d="M0,-14l4.5,8h-9z"/></svg>`,
      ),
  );
  return `<svg class="traces" viewBox="0 0 100 100" preserveAspectRatio="none">${lines.join("")}</svg>${spikes.join("")}`;
}

/**
 * @param {DOMStringMap} plot
 * @param {[number, string][]} ticks
 * @param {SeriesPoint[]} days
 * @param {SeriesScales} scales
 */
function paintFrame(plot, ticks, days, { x, y }) {
  /** @type {(from: number, to: number, name: string) => string} */
  const shade = (from, to, name) =>
    `<rect class="${name}" x="${x(from - 0.5)}%" width="${x(to + 0.5) - x(from - 0.5)}%" height="100%"/>`;
  const shapes = days.map(({ date }, i) =>
    i > 0 && days[i - 1].date < date - 1 ? shade(days[i - 1].date + 1, date - 1, "gap") : "",
  );
  const [first, last] = (plot.marked ?? "").split(" ").map(Number);
  if (plot.marked) shapes.push(shade(first, last, "marked"));
  for (let count = 0; count <= Number(plot.top); count += Number(plot.step)) {
    shapes.push(`<line class="line-rule" x2="100%" y1="${y(count)}%" y2="${y(count)}%"/>
      <text x="-6" y="${y(count)}%" dy="4" text-anchor="end">${formatCount(count)}</text>`);
  }
  for (const [date, words] of ticks) {
    shapes.push(`<g class="tick"><line class="line-rule" x1="${x(date)}%" x2="${x(date)}%" y1="100%" y2="103%"/>
      <text x="${x(date)}%" y="100%" dy="19" text-anchor="middle">${words}</text></g>`);
  }
  return shapes.join("");
}

/** @param {number} date */
function spellDate(date) {
  return new Date(date * MILLISECONDS_PER_DAY).toISOString().slice(0, 10);
}

/**
 * @param {HTMLElement[]} keys the legend's entry for each series
 * @param {SeriesPoint[]} points of one day
 */
function describeDay(keys, points) {
  const counts = points.map(({ articles, usual, isSpike }, i) => {
    const values = [formatCount(articles), isNaN(usual) ? "" : usual.toFixed(1), isSpike ? 1 : ""];
    return `{count|${escapeCalls(keys[i].innerHTML)}|${values.join("|")}}`;
  });
  const day = spellDate(points[0].date);
  return `{counts|{to-day|${day}|${formatDay(day)}}|${formatCount(points[0].total)}|${counts.join("")}}`;
}

/** @param {HTMLElement} figure */
async function startSeries(figure) {
  const [table, nBefore, ticks] = JSON.parse(await loadRecord(figure.dataset.days ?? ""));
  const keys = /** @type {HTMLElement[]} */ ([...figure.querySelectorAll("[data-counts]")]);
  const series = keys.map((key) => readSeries(key.dataset.counts ?? "", table, nBefore));
  const days = series[0];
  if (days.length === 0) return;
  const [from, to] = [table[nBefore][0] - 0.5, table.at(-1)[0] + 0.5];
  /** @type {SeriesScales} */
  const scales = {
    x: (date) => (100 * (date - from)) / (to - from),
    y: (count) => Math.max(100 - (100 * count) / Number(figure.dataset.top), 0),
  };
  const plot = select(figure, ".plot");
  plot.innerHTML = `<svg aria-hidden="true">${paintFrame(figure.dataset, ticks, days, scales)}
    <line class="cursor line-muted" y2="100%"/>${paintLines(series, scales)}</svg>`;

  let chosen = 0;
  /** @param {number} index */
  const choose = (index) => {
    chosen = Math.max(Math.min(index, days.length - 1), 0);
    for (const end of ["x1", "x2"]) {
      select(plot, ".cursor").setAttribute(end, `${scales.x(days[chosen].date)}%`);
    }
    const points = series.map((each) => each[chosen]);
    select(figure, "figcaption").innerHTML = expand(describeDay(keys, points));
  };
  /** @type {(points: SeriesPoint[], rate: (point: SeriesPoint) => number) => number} */
  const findBest = (points, rate) =>
    points.reduce((best, point, i) => (rate(point) > rate(points[best]) ? i : best), 0);
  for (const type of /** @type {const} */ (["pointermove", "pointerdown"])) {
    plot.addEventListener(type, ({ clientX }) => {
      const frame = plot.getBoundingClientRect();
      const date = from + ((to - from) * (clientX - frame.left)) / frame.width;
      choose(findBest(days, (day) => -Math.abs(day.date - date)));
    });
  }
  plot.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    choose(chosen + step);
  });
  // At first it tells of the peak: of the event's days, where there is an event.
  const marked = figure.dataset.marked ? figure.dataset.marked.split(" ").map(Number) : null;
  const last = series[series.length - 1];
  choose(
    findBest(last, ({ date, articles }) => (!marked || marked.includes(date) ? articles : -1)),
  );
}
