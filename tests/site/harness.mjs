/* Releases to test on, a browser, and a server that holds them under a sub-path. */
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const DATA = fileURLToPath(new URL("../../data", import.meta.url));
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const SUB_PATH = "/some/where/";

export const SAMPLE = path.join(DATA, "sample/news.jsonl");
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "paraspike site #"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

export function paraspike(words, env = {}) {
  const options = { cwd: scratch, env: { ...process.env, ...env }, stdio: "pipe" };
  execFileSync(process.env.PARASPIKE_CLI, words, options);
}

/** A data folder in which nothing leads, so that the script has to show what a large site's does. */
export function makeDataWithoutLeaders() {
  const folder = path.join(scratch, "data");
  fs.cpSync(path.join(DATA, "site"), path.join(folder, "site"), { recursive: true });
  for (const name of fs.readdirSync(DATA).filter((each) => each !== "site")) {
    fs.symlinkSync(path.join(DATA, name), path.join(folder, name));
  }
  const file = path.join(folder, "site/site.ini");
  const [leading, pages] = fs.readFileSync(file, "utf8").split("[pages]");
  fs.writeFileSync(file, `${leading.replace(/=\d+/g, "=0")}[pages]${pages.replace(/=\d+/g, "=1")}`);
  return folder;
}

export function listFiles(release) {
  const sums = fs.readFileSync(path.join(scratch, release, "SHA256SUMS"), "utf8");
  return sums
    .trimEnd()
    .split("\n")
    .map((line) => line.split("  ")[1]);
}

export function readFile(release, name) {
  return fs.readFileSync(path.join(scratch, release, name), "utf8");
}

export function readTable(release, name) {
  return readFile(release, `${name}.jsonl`).split("\n").filter(Boolean).map(JSON.parse);
}

/** Like many static hosts, it names no character set and has no index pages. */
export async function startServer() {
  const server = http.createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const file = path.join(scratch, pathname.slice(SUB_PATH.length));
    if (!pathname.startsWith(SUB_PATH) || !fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
      response.writeHead(404).end();
      return;
    }
    response.setHeader("Content-Type", TYPES[path.extname(file)] ?? "text/plain");
    response.end(fs.readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { server, base: `http://127.0.0.1:${server.address().port}${SUB_PATH}` };
}

export function startBrowser() {
  const onPath = process.env.PATH.split(path.delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser"].map((name) => path.join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(fs.existsSync);
  if (!executablePath) throw new Error("install chromium, or name a browser in $CHROMIUM");
  const quiet = ["gpu", "quic", "background-networking", "component-update", "sync"];
  return chromium.launch({ executablePath, args: quiet.map((what) => `--disable-${what}`) });
}

/** `faults` gathers errors, dialogs, and requests that fail or would leave the site. */
export async function openPage(browser, root, options = {}) {
  const page = await browser.newPage(options);
  const faults = [];
  page.setDefaultTimeout(30000);
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  page.on("response", (response) => response.ok() || faults.push(response.url()));
  await page.route(
    (url) => !url.href.startsWith(root),
    (route) => faults.push(route.request().url()) && route.abort(),
  );
  return { page, faults };
}
