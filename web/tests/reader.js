// What the tests of the exported page share: a few puzzles, and the things that a reader does.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { exported, launch, texts, visit } from "./browser.js";

export const entry = (name, claim, rest, difficulty = 2) =>
  `[[puzzle]]\n${name && `name = '${name}'`}\nclaim = '${claim}'\n${rest}\nmeta.difficulty = ${difficulty}\n`;

/** A position for each claim, which is also the puzzle's name. */
export const CLAIMS = {
  "wins in 2": "moves = 'dgca'\nmeta.hint = 'Both ends.'\nmeta.source = 'A first game'",
  "wins within 3": "moves = 'ddcc'",
  wins: "moves = 'gaecgacdbdfddbbaadggbbf'\nturn = 'red'",
  draws: "size = '4x4'\nmoves = ''",
  "loses in 1": "moves = 'ddcce'",
  "survives 2": "size = '9x7'\nmoves = 'eed'",
};
export const FILE = Object.entries(CLAIMS)
  .map(([claim, rest]) => entry(claim, claim, rest))
  .join("");
export const claims = exported("claims", FILE);

const browsers = {};
after(() => Promise.all(Object.values(browsers).map(async (browser) => (await browser).close())));

/** Registers a test that opens `url`, which may be just the part from `#` for the page of `FILE`. */
const testIn =
  (...names) =>
  (title, url, use, viewport) => {
    for (const name of names) {
      test(`${title}, in ${name}`, async () => {
        const browser = await (browsers[name] ??= launch(name));
        const address = String(url).startsWith("#") ? claims + url : url;
        await visit(browser, address, (page) => settled(page).then(() => use(page)), viewport);
      });
    }
  };
export const inChromium = testIn("Chromium");
export const inBoth = testIn("Chromium", "Firefox");

/** Waits until the screen is drawn, and a person may act. */
export async function settled(page) {
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  await page.waitForSelector('main[aria-busy="false"]:not(:has([aria-busy="true"]))');
}

/** Waits until an element that `selector` matches has this text in it. */
export const sees = (page, text, selector = "main") =>
  page.waitForFunction(
    (text, selector) => document.querySelector(selector)?.textContent.includes(text),
    { polling: "mutation" },
    text,
    selector,
  );

/** Types each of the columns in turn, such as `ddc`. */
export async function drop(page, columns) {
  for (const column of columns) {
    await page.keyboard.press(column);
    await settled(page);
  }
}

/** Waits until a click cannot be taken for the second half of a double tap. */
export const waitForTapDelay = (page) =>
  page.evaluate(async () => {
    const { getTapDelay } = await import("page/taps");
    await new Promise((resolve) => setTimeout(resolve, Math.ceil(getTapDelay())));
  });

/** Clicks the first element that `selector` matches, as a separate tap. */
export async function click(page, selector) {
  await waitForTapDelay(page);
  await (await page.waitForSelector(selector)).click();
  await settled(page);
}

/** Clicks a column. */
export const tap = (page, column) => click(page, `[aria-label^="Column ${column},"]`);

/** The selector of the button or the link that has this label. */
export const getControlSelector = (label) =>
  `::-p-xpath(//*[self::a or self::button][. = "${label}"])`;

export const press = (page, label) => click(page, getControlSelector(label));

export async function choose(page, label, value) {
  assert.deepEqual(await page.select(`select[aria-label="${label}"]`, value), [value]);
  await settled(page);
}

/** Follows a link within the page. */
export async function follow(page, hash) {
  await page.evaluate((hash) => void (location.hash = hash), hash);
  await settled(page);
}

/** Goes so many entries on in the browser's history: -1 is Back, and 1 is Forward. */
export async function travel(page, entries) {
  await page.evaluate(
    (entries) =>
      new Promise((resolve) => {
        addEventListener("hashchange", () => resolve(), { once: true });
        history.go(entries);
      }),
    entries,
  );
  await settled(page);
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

/** Opens `url` in another tab of the same profile. */
export async function anotherTab(page, url) {
  const tab = await page.browserContext().newPage();
  await tab.goto(String(url));
  await settled(tab);
  return tab;
}

export const text = async (page, selector) => (await texts(page, selector)).join("|");
export const news = (page) => text(page, ".news");
export const address = (page) => page.evaluate(() => location.href);
export const hash = async (page) => decodeURIComponent(new URL(await address(page)).hash);
export const discs = async (page) => (await texts(page, ".board .cell:is(.y, .r)")).length;
