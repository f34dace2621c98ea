// A smoke test in WebKit, the engine of Safari and of browsers on an iPhone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { claims } from "./reader.js";
import { visitInWebKit } from "./webkit.js";

/** In the page: whether the screen has `text`, and is ready for input. */
const isShowing = (text) =>
  document
    .querySelector('main[aria-busy="false"]:not(:has([aria-busy="true"]))')
    ?.textContent.includes(text);

test("a reader solves a puzzle and steps quickly through a review, in WebKit", () =>
  visitInWebKit(`${claims}#puzzle=wins in 2`, async (page) => {
    await page.waitFor(isShowing, "Choose a column");
    await page.click('//button[starts-with(@aria-label, "Column e")]');
    await page.waitFor(isShowing, "Red answers b");
    await page.click('//button[starts-with(@aria-label, "Column f")]');
    await page.waitFor(isShowing, "✓ Solved");

    await page.evaluate(() => void (location.hash = "review&moves=ddccebf"));
    await page.waitFor(isShowing, "Mistakes:");
    const errors = await page.evaluate(() => {
      const errors = [];
      addEventListener("error", ({ message }) => errors.push(message));
      for (let step = 0; step <= 300; step++) {
        dispatchEvent(new KeyboardEvent("keydown", { key: step % 2 ? "ArrowRight" : "ArrowLeft" }));
      }
      return errors;
    });
    assert.deepEqual(errors, []);
    await page.click('//button[. = "Play from here"]');
    await page.waitFor(isShowing, "Yellow to move");
    await page.waitFor(() => location.hash.startsWith("#game&moves=ddcceb&"));
  }));
