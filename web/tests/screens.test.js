// How the exported page looks: on small screens, to a screen reader, and with an author's text.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";

import axe from "axe-core";

import { SHIPPED, exported, texts } from "./browser.js";
import { FILE, drop, entry, follow, inBoth, inChromium, news, press, sees } from "./reader.js";
import { click } from "./reader.js";

/** In the page: the parts of the verdict that are off the screen, or under something else. */
function outOfSight() {
  const parts = [...document.querySelectorAll(".news, .panel .button, .board .cell")];
  const isInSight = (part) => {
    const { top, right, bottom, left } = part.getBoundingClientRect();
    const uppermost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const fits = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
    return fits && part.contains(uppermost) && bottom - top >= 12;
  };
  return parts
    .filter((part) => !isInSight(part))
    .map((part) => `${part.className}: ${part.textContent}`);
}

const NAME = "Northfield against Wolverhampton, match 1900";
const long = entry(
  NAME,
  "wins in 2",
  "size = '10x10'\nmoves = 'ejfa'\nmeta.chapter = 'Old matches'",
);
const titled = exported("titled", FILE + long, "web", "--title", NAME, "--author", "The club");
for (const [width, height] of [
  [320, 568],
  [375, 553],
  [667, 331],
  [568, 320],
  [844, 340],
]) {
  const check = async (page) => {
    await page.setViewport({ width, height });
    for (const [link, columns] of [
      ["puzzle=wins in 2", ""],
      ["puzzle=wins in 2&moves=eb", "f"],
      [`puzzle=${NAME}`, "a"],
      ["puzzle=wins in 2&moves=eb", ""],
      ["answer=wins in 2&at=3", ""],
      ["game&moves=ababab", "a"],
      ["review&moves=dgdgdgcg&at=7", ""],
    ]) {
      await follow(page, link);
      await drop(page, columns);
      if (link.startsWith("review")) await sees(page, "Mistakes:");
      assert.deepEqual(await page.evaluate(outOfSight), [], link);
    }
  };
  inBoth(`the board, the verdict and its buttons fit ${width}×${height}`, titled, check);
}

for (const [scheme, width] of [
  ["light", 360],
  ["dark", 1280],
]) {
  const check = async (page) => {
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
    await page.evaluate(axe.source);
    for (const link of ["puzzle=wins", "answer=wins", "size=10x10", "review&moves=cd", "x", ""]) {
      await follow(page, link);
      const { violations } = await page.evaluate("axe.run()");
      const faults = violations.map(({ help, nodes }) => `${help}: ${nodes[0].html}`);
      assert.deepEqual(faults, []);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  };
  const title = `each ${scheme} screen passes axe, and fits ${width} pixels`;
  inChromium(title, "#", check, { width, height: 740 });
}

const markup = '</script><!--<img src=x onerror="console.error(1)">&amp;#%20';
const meta = ["chapter", "hint", "themes", markup].map((key) => `meta.'${key}' = '${markup}'`);
const file = entry(markup, "wins in 2", `moves = 'dgca'\n${meta.join("\n")}`);
const marked = exported("markup", file, "web", "--title", markup, "--author", markup);
inChromium("markup in a name, a title or meta stays text", marked, async (page) => {
  assert.equal(await page.title(), markup);
  await page.select("#Chapter", markup);
  await click(page, ".card");
  await press(page, "Hint");
  assert.equal(await news(page), `Hint ${markup}`);
  await drop(page, "ef");
  const shown = await texts(page, "bdi");
  assert.deepEqual(shown, Array(shown.length).fill(markup).with(4, "Theme"));
  assert.deepEqual(await texts(page, "img"), []);
});

const bidi = exported("bidi", entry("a\u2069\u202eb", "wins in 2", "moves = 'dgca'"));
inChromium("a bidi override in a name reverses nothing after it", bidi, async (page) => {
  const left = (selector) => page.$eval(selector, (node) => node.getBoundingClientRect().left);
  assert.ok((await left(".daily bdi")) < (await left(".daily .stars")));
  await press(page, "Solve it");
  await drop(page, "ef");
  assert.match(await news(page), /✓ Solved/);
});

test("the shipped puzzles take under 1 MB", () => {
  assert.ok(statSync(exported("shipped", SHIPPED)).size < 1e6);
});
