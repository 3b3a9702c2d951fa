/* Turns template calls into HTML, as engine/release/site/page-templates.c does. The engine has
 * escaped all of the news in them. What a reader types is never put into them. */
/* exported expand, includeRecords */

const SHARED_PAGES = 256;

/**
 * @param {string} body
 * @param {Record<string, string>} values
 * @returns {string}
 */
function fillBody(body, values) {
  const tags = /\{\{([#^])(\w+)\}\}(.*?)\{\{\/\2\}\}|\{\{(?:(s|page):)?(\w+)\}\}/gs;
  return body.replace(tags, (_, sign, condition, inner, form, slot) => {
    if (sign) return (sign === "#") === (values[condition] !== "") ? fillBody(inner, values) : "";
    const value = values[slot];
    if (form === "s") return value === "1" ? "" : "s";
    if (form !== "page") return value;
    return `${(hashKey(value) % SHARED_PAGES).toString(16).padStart(2, "0")}.html`;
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
