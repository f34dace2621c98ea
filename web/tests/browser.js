// Exports puzzles with the real command, and opens the file in a headless browser.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

/** The milliseconds after which a wait fails. It is long, so that a busy machine passes. */
export const TIMEOUT = 120_000;

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const command = process.env.CONNECT4 ?? "connect4";
const folder = mkdtempSync(join(tmpdir(), "connect4-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const SHIPPED = readFileSync(inRepository("cli/puzzles.toml"), "utf8");

/** What the command prints, whatever its exit status. */
export const printed = (...args) => spawnSync(command, args, { encoding: "utf8" }).stdout;

/** Exports the puzzle file `input` as `name`, and gives its URL. */
export function exported(name, input, format = "web", ...flags) {
  const options = { input, maxBuffer: Infinity, stdio: "pipe" };
  const path = join(folder, `${name}.html`);
  writeFileSync(path, execFileSync(command, ["export", "-", "--to", format, ...flags], options));
  return pathToFileURL(path);
}

/** A puzzle file of `count` named copies of the shipped puzzles. */
export function manyPuzzles(count) {
  const entries = SHIPPED.split("[[puzzle]]").slice(1);
  const entry = (_, index) =>
    `[[puzzle]]${entries[index % entries.length]}`.replace(/^name = .*/m, `name = "No. ${index}"`);
  return Array.from({ length: count }, entry).join("");
}

/** How to start each browser. Neither may look up a host, since every page is a file. */
const BROWSERS = {
  Chromium: {
    program: process.env.CHROMIUM ?? "chromium",
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-gpu",
      "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND",
      // Chromium does not start as root with its sandbox.
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  },
  Firefox: {
    program: process.env.FIREFOX ?? "firefox-esr",
    browser: "firefox",
    extraPrefsFirefox: {
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "network.dns.disabled": true,
      "network.proxy.type": 0,
    },
  },
};

/** @param {"Chromium" | "Firefox"} name */
export function launch(name = "Chromium") {
  const { program, ...options } = BROWSERS[name];
  const executablePath = execFileSync("which", [program], { encoding: "utf8" }).trim();
  return puppeteer.launch({ executablePath, timeout: TIMEOUT, ...options });
}

/**
 * Calls `use` with Puppeteer's page, which has `url` open in a new profile. Any error, warning or
 * request fails it.
 */
export async function visit(browser, url, use, viewport = { width: 1280, height: 720 }) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(TIMEOUT);
  page.on("console", (message) => faults.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => faults.push(`error: ${error.message}`));
  page.on("request", (request) => {
    const isOwn = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
    if (!isOwn) faults.push(`request: ${request.url()}`);
  });
  try {
    await page.setViewport(viewport);
    await page.goto(String(url));
    return await use(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

/** The text of each element that `selector` matches. */
export const texts = (page, selector) =>
  page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent));
