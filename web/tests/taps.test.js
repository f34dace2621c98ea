// A double tap acts once, on every control and across a change of screen.

import assert from "node:assert/strict";

import { discs, drop, follow, getControlSelector, hash, inChromium, news } from "./reader.js";
import { settled, tap, text, waitForTapDelay } from "./reader.js";

/**
 * Taps twice near `point`. The timestamps are 0.2 s apart, but the second tap is sent once the page
 * is ready for it, so that the result does not depend on the machine's speed.
 */
async function doubleTapAt(page, { x, y }) {
  await waitForTapDelay(page);
  const session = await page.createCDPSession();
  const startTime = Date.now() / 1000;
  for (const index of [0, 1]) {
    const event = { x: x + 6 * index, y, timestamp: startTime + 0.2 * index, button: "left" };
    for (const type of ["mousePressed", "mouseReleased"]) {
      await session.send("Input.dispatchMouseEvent", { type, clickCount: 1, ...event });
    }
    await settled(page);
  }
}

const findPoint = async (page, selector) => (await page.$(selector)).clickablePoint();
const doubleTap = async (page, selector) => doubleTapAt(page, await findPoint(page, selector));
const doublePress = (page, label) => doubleTap(page, getControlSelector(label));

inChromium("a double tap plays one move", "#game&red=human", async (page) => {
  await doubleTap(page, '[aria-label^="Column d"]');
  assert.equal(await discs(page), 1);
  await tap(page, "d");
  assert.equal(await discs(page), 2);
  await follow(page, "puzzle=wins in 2");
  await doubleTap(page, '[aria-label^="Column e"]');
  assert.match(await hash(page), /moves=eb$/);
  // The board opens under the finger.
  await follow(page, "");
  await doublePress(page, "Solve it");
  assert.match(await news(page), /Choose a column/);
});

inChromium("Undo, Retry, Hint and Next act once", "#game&moves=ddcc", async (page) => {
  await doublePress(page, "Undo");
  assert.equal(await discs(page), 3);
  await follow(page, "puzzle=wins in 2");
  await drop(page, "ea");
  await doublePress(page, "Retry");
  assert.match(await hash(page), /moves=eb$/);
  await follow(page, "puzzle=wins in 2");
  await doublePress(page, "Hint");
  assert.equal(await news(page), "Hint Both ends.");
  await doublePress(page, "Next");
  assert.equal(await text(page, "h1"), "wins within 3");
});

inChromium(
  "a double tap on a card does not open the Answer",
  "#puzzle=wins in 2",
  async (page) => {
    const point = await findPoint(page, getControlSelector("Answer"));
    await follow(page, "");
    // Scroll the puzzle's card to where its Answer button will be.
    await page.$eval(
      ".card",
      (card, { y }) => scrollBy(0, card.getBoundingClientRect().top + 20 - y),
      point,
    );
    const findCardId = ({ x, y }) => document.elementFromPoint(x, y).closest(".card")?.id;
    assert.equal(await page.evaluate(findCardId, point), "card-0");
    await doubleTapAt(page, point);
    assert.equal(await hash(page), "#puzzle=wins in 2");
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  },
  { width: 390, height: 660 },
);

inChromium("each tap on Forward steps once", "#review&moves=ddcc&at=0", async (page) => {
  await doublePress(page, "Forward ›");
  assert.equal(await discs(page), 2);
});
