// Which attempts at a puzzle count as helped, and how the reader is told.

import assert from "node:assert/strict";

import { anotherTab, claims, discs, drop, follow, inBoth, inChromium, news } from "./reader.js";
import { press, reload, travel } from "./reader.js";

const PUZZLE = "#puzzle=wins in 2";

const isHelpVisible = async (page) => (await page.$(".help-badge")).isVisible();

/** Plays the solution, and checks the verdict. */
async function solvePuzzle(page, expected) {
  await drop(page, "ef");
  assert.match(await news(page), expected);
}

inBoth("Restart begins an attempt without help", PUZZLE, async (page) => {
  await press(page, "Hint");
  assert.equal(await isHelpVisible(page), true);
  await solvePuzzle(page, /Solved with help/);
  await press(page, "Restart");
  assert.equal(await discs(page), 4);
  await press(page, "Hint");
  await press(page, "Restart");
  await reload(page);
  assert.equal(await isHelpVisible(page), false);
  await solvePuzzle(page, /✓ Solved/);
});

inChromium("Undo to the start begins an attempt without help", PUZZLE, async (page) => {
  await press(page, "Hint");
  await solvePuzzle(page, /Solved with help/);
  await press(page, "Undo");
  assert.equal(await isHelpVisible(page), true);
  await press(page, "Undo");
  assert.equal(await isHelpVisible(page), false);
  await solvePuzzle(page, /✓ Solved/);
});

inChromium("Retry continues the same attempt", PUZZLE, async (page) => {
  await press(page, "Hint");
  await drop(page, "a");
  await press(page, "Retry");
  await solvePuzzle(page, /Solved with help/);
});

inBoth("Back through the Answer is not help", PUZZLE, async (page) => {
  await press(page, "Answer");
  await press(page, "Try it");
  await solvePuzzle(page, /Solved with help/);
  await travel(page, -1);
  await travel(page, -1);
  await solvePuzzle(page, /✓ Solved/);
});

inChromium("using the Answer again is help", "#answer=wins in 2", async (page) => {
  await press(page, "Try it");
  await solvePuzzle(page, /Solved with help/);
  await travel(page, -1);
  await press(page, "Try it");
  await solvePuzzle(page, /Solved with help/);
});

inChromium("help is visible before the first move", PUZZLE, async (page) => {
  assert.equal(await isHelpVisible(page), false);
  await follow(page, "puzzle=wins in 2&moves=eb");
  assert.match(await news(page), /moves in this link count as help\. Restart/);
  await press(page, "Restart");

  await (await anotherTab(page, `${claims}#answer=wins in 2`)).close();
  await page.waitForSelector(".help-badge", { visible: true });
  await reload(page);
  assert.match(await news(page), /seen a hint or the answer\. Restart/);
});

inChromium("the stored marks of help keep their meaning", PUZZLE, async (page) => {
  // Readers have these storage keys, so they are written out here.
  const identity = "......./......./......./......./......./r.yy..r yellow wins in 2";
  await page.evaluate((identity) => {
    for (const mark of ["helped", "shown"])
      localStorage.setItem(`connect4 ${mark}: ${identity}`, "yes");
  }, identity);
  await reload(page);
  await page.waitForSelector(".heading ::-p-text(With help)");
  await solvePuzzle(page, /Solved with help/);
});
