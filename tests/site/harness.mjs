/* Releases to test on, browsers, and a server that holds them under a sub-path. */
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";

const DATA = fileURLToPath(new URL("../../data", import.meta.url));
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const SUB_PATH = "/some/where/";

export const SAMPLE = path.join(DATA, "sample/news.jsonl");
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "paraspike site #"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

export function paraspike(words, env = {}) {
  const options = { cwd: scratch, env: { ...process.env, ...env }, stdio: "pipe" };
  return String(execFileSync(process.env.PARASPIKE_CLI, words, options));
}

export function listFiles(release) {
  const sums = fs.readFileSync(path.resolve(scratch, release, "SHA256SUMS"), "utf8");
  return sums
    .trimEnd()
    .split("\n")
    .map((line) => line.split("  ")[1]);
}

export function readFile(release, name) {
  return fs.readFileSync(path.resolve(scratch, release, name), "utf8");
}

export function readTable(release, name) {
  return readFile(release, `${name}.jsonl`).split("\n").filter(Boolean).map(JSON.parse);
}

/**
 * Like many static hosts, it names no character set and has no index pages. Its `intercept` may
 * delay a request, and fails it by giving true.
 */
export async function startServer(folder) {
  const host = { intercept: null };
  host.server = http.createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    if (await host.intercept?.(pathname)) {
      response.writeHead(503).end();
      return;
    }
    const file = path.join(folder, pathname.slice(SUB_PATH.length));
    if (!pathname.startsWith(SUB_PATH) || !fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
      response.writeHead(404).end();
      return;
    }
    response.setHeader("Content-Type", TYPES[path.extname(file)] ?? "text/plain");
    response.setHeader("Cache-Control", "max-age=600");
    response.end(fs.readFileSync(file));
  });
  await new Promise((resolve) => host.server.listen(0, "127.0.0.1", resolve));
  host.base = `http://127.0.0.1:${host.server.address().port}${SUB_PATH}`;
  return host;
}

function findProgram(variable, names) {
  const folders = process.env.PATH.split(path.delimiter);
  const onPath = folders.flatMap((folder) => names.map((name) => path.join(folder, name)));
  const program = process.env[variable] ?? onPath.find(fs.existsSync);
  if (!program) throw new Error(`install ${names[0]}, or name it in $${variable}`);
  return program;
}

/** Neither looks a name up or uses a proxy, so neither reaches anything but the tests' server. */
const BROWSERS = {
  chromium: () => ({
    executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser"]),
    args: [
      ...["gpu", "quic", "background-networking", "component-update", "sync"].map(
        (what) => `--disable-${what}`,
      ),
      "--no-sandbox",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  }),
  firefox: () => ({
    browser: "firefox",
    // Reporting each request would take Firefox longer than the tests do. Chromium reports them.
    networkEnabled: false,
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      "network.proxy.type": 0,
      "network.trr.mode": 5,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "dom.ipc.processPrelaunch.enabled": false,
      // A test moves through the history faster than any reader.
      "dom.navigation.navigationRateLimit.count": 0,
    },
  }),
};

export function startBrowser(name) {
  const defaultViewport = { width: 1100, height: 800 };
  return puppeteer.launch({ ...BROWSERS[name](), defaultViewport, timeout: 120000 });
}

/** `faults` gathers errors, dialogs, and requests that fail or would leave the site. */
export async function openPage(browser, ...roots) {
  const page = await browser.newPage();
  const faults = [];
  page.setDefaultTimeout(60000);
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  page.on("response", (response) => response.status() < 400 || faults.push(response.url()));
  page.on("request", (request) => {
    const url = request.url();
    if (!roots.some((root) => url.startsWith(root)) && !/^(data|about):/.test(url))
      faults.push(url);
  });
  return { page, faults };
}

/** As psk_hash_key() in the engine, and as version 0.1.0 had it: the link to an entry. */
export function findLink(folder, key) {
  let hash = 2166136261;
  for (const character of key) hash = Math.imul(hash ^ character.charCodeAt(0), 16777619);
  const page = ((hash ^ (hash >>> 16)) >>> 0) % 256;
  return `${folder}/${page.toString(16).padStart(2, "0")}.html#${key}`;
}

/** Until the page shows that entry, or the one that its address names, whole. */
export function waitForEntry(page, key = "") {
  return page.waitForFunction(
    (wanted) => {
      const article = document.querySelector(".fetched");
      return (
        article?.ariaBusy === "false" && article.dataset.key === (wanted || location.hash.slice(1))
      );
    },
    { polling: "mutation" },
    key,
  );
}
