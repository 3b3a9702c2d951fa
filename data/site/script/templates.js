/* Turns template calls into HTML, as engine/release/site/page-templates.c does. The engine has
 * escaped all of the news in them. What a reader types is never put into them. */
/* exported MONTHS, escapeCalls, expand, findPage, formatCount, formatDay, includeRecords, select */

const SHARED_PAGES = 256;
const MONTHS = `January February March April May June July August September October November
  December`.split(/\s+/);

/** @param {string} key */
function findPage(key) {
  return `${(hashKey(key) % SHARED_PAGES).toString(16).padStart(2, "0")}.html`;
}

/**
 * Makes HTML from the page fit to be a value of a call.
 * @param {string} html
 */
function escapeCalls(html) {
  return html.replace(/[{|}]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** @param {number} count */
function formatCount(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/**
 * 15 May 2020
 * @param {string} day as 2020-05-15
 */
function formatDay(day) {
  const [year, month, date] = day.split("-").map(Number);
  return `${date} ${MONTHS[month - 1].slice(0, 3)} ${year}`;
}

/**
 * An element that the page is known to have.
 * @param {ParentNode} parent
 * @param {string} selector
 */
function select(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/**
 * @param {string} body
 * @param {Record<string, string>} values
 * @returns {string}
 */
function fillBody(body, values) {
  const tags = /\{\{([#^])(\w+)\}\}(.*?)\{\{\/\2\}\}|\{\{(?:(s|ies|page):)?(\w+)\}\}/gs;
  return body.replace(tags, (_, sign, condition, inner, form, slot) => {
    if (sign) return (sign === "#") === (values[condition] !== "") ? fillBody(inner, values) : "";
    const value = values[slot];
    if (form === "s") return value === "1" ? "" : "s";
    if (form === "ies") return value === "1" ? "y" : "ies";
    return form === "page" ? findPage(value) : value;
  });
}

/** @param {string[]} call a template's name, and then its values as HTML */
function fillTemplate([name, ...given]) {
  const [slots, body] = TEMPLATES[name];
  const values = Object.fromEntries(slots.split(" ").map((slot, i) => [slot, given[i] ?? ""]));
  return fillBody(body, { ...values, root: ROOT });
}

/** @param {string} calls */
function expand(calls) {
  /** @type {string[][]} */
  const outer = [];
  let call = [""];
  for (const token of calls.split(/([{|}])/)) {
    if (token === "{") {
      outer.push(call);
      call = [""];
    } else if (token === "|") {
      call.push("");
    } else if (token === "}") {
      const html = fillTemplate(call);
      call = outer.pop() ?? [""];
      call[call.length - 1] += html;
    } else {
      call[call.length - 1] += token;
    }
  }
  return call[0];
}

/**
 * Puts its record in the place of each {@KEY}.
 * @param {string} calls
 */
async function includeRecords(calls) {
  const runs = calls.split(/\{@([^}]+)\}/);
  const filled = await Promise.all(runs.map((run, i) => (i % 2 ? loadRecord(run) : run)));
  return filled.join("");
}
