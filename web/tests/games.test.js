// Whole games on the exported page, and their reviews.

import assert from "node:assert/strict";

import { printed, texts } from "./browser.js";
import { choose, click, discs, drop, follow, hash, inBoth, inChromium, news } from "./reader.js";
import { press, reload, sees, settled, tap, text, travel } from "./reader.js";

inBoth("two friends play, review the game, and restart", "#game&red=human", async (page) => {
  await drop(page, "ddccg");
  await press(page, "Undo");
  await drop(page, "eb");
  await reload(page);
  await tap(page, "f");
  await tap(page, "a");
  assert.match(await news(page), /^Yellow wins/);
  await press(page, "Review");
  await sees(page, "Mistakes:");
  // Only d1 wins from the empty board, and then red has nothing to throw away.
  assert.deepEqual((await texts(page, ".moves button")).slice(0, 2), ["1. d1", "2. d2"]);
  await press(page, "4. c2?");
  assert.match(await news(page), /^Red plays c2: a mistake/);
  await travel(page, -1);
  await press(page, "Restart");
  assert.equal(await discs(page), 0);
});

inChromium("each level takes its win, and blocks", "#", async (page) => {
  for (const level of ["easy", "medium", "hard", "perfect"]) {
    await follow(page, `game&moves=ababcb&red=${level}`);
    await drop(page, "g");
    assert.match(await news(page), /Red wins/);
    await follow(page, `game&moves=agag&red=${level}`);
    await drop(page, "a");
    assert.match(await news(page), /Red played a4/);
  }
});

inBoth("one control says who starts, and which side is yours", "#game", async (page) => {
  await choose(page, "Computer", "easy");
  for (const [choice, link, count] of [
    ["red yellow", /yellow=easy&red=human&moves=.$/, 1],
    ["red red", /yellow=easy&red=human&first=red$/, 0],
    ["yellow red", /yellow=human&red=easy&first=red&moves=.$/, 1],
    ["both red", /yellow=human&red=human&first=red&moves=.$/, 1],
    ["yellow yellow", /yellow=human&red=easy$/, 0],
  ]) {
    await choose(page, "You play", choice);
    assert.match(await hash(page), link);
    assert.equal(await discs(page), count);
    assert.equal(await page.$eval(`[aria-label="You play"]`, ({ value }) => value), choice);
  }
});

inBoth(
  "keyboard keys are listed, and work wherever the focus is except in a select box",
  "#board=...../r..../r..../ryyy.&first=red",
  async (page) => {
    assert.match(await text(page, ".more"), /Keys: a–e or 1–5 drop a disc/);
    await page.mouse.click(2, 300);
    await settled(page);
    for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await sees(page, "Red played d2");
    await page.focus('[aria-label="You play"]');
    await drop(page, "e5");
    assert.equal(await discs(page), 7);
    await page.focus("h1");
    await drop(page, "5");
    assert.match(await news(page), /Yellow wins/);
  },
);

inBoth(
  "a long hint says that it is thinking, and play goes on",
  "#game&size=10x10&red=human",
  async (page) => {
    const shown = await page.evaluate(() => {
      [...document.querySelectorAll("button")].find((it) => it.textContent === "Hint").click();
      const shown = document.querySelector(".news").textContent;
      document.querySelector(".column").click();
      return shown;
    });
    assert.match(shown, /^Thinking/);
    await settled(page);
    assert.equal(await news(page), "Red to move Yellow played a1.");
  },
);

inChromium("the first moves have their published outcomes", "#game&outcomes", async (page) => {
  await page.waitForSelector('[aria-label^="Column g, empty; loses"]');
  assert.equal(await text(page, ".forecast"), "L20|L21|D|W21|D|L21|L20");
});

inChromium(
  "a full column is refused, and a full board is a draw",
  "#size=2x2&red=human",
  async (page) => {
    await drop(page, "aaa");
    assert.match(await news(page), /full/);
    await drop(page, "bb");
    assert.match(await news(page), /nobody has four/);
  },
);

inChromium(
  "a review shows what the command shows, and charts no unknown outcome as a draw",
  "#review&size=9x7&moves=eaeaebda",
  async (page) => {
    const lines = printed("review", "eaeaebda", "--size", "9x7").trim().split("\n");
    await sees(page, "Mistakes:");
    assert.match(lines.at(-1), /Out of reach: \d of the 8 moves/);
    assert.ok((await text(page, ".summary")).startsWith(lines.at(-1)));
    const headlines = lines.filter((line) => line.startsWith("Move "));
    assert.deepEqual(await texts(page, ".turning-points *"), headlines);
    await press(page, "Move 6: red's b may be a mistake.");
    assert.match(await news(page), /may be a mistake It leaves yellow to make four at e4/);

    const getHeight = (selector) => page.$eval(selector, (node) => node.offsetHeight);
    assert.deepEqual(await texts(page, ".chart .draw"), []);
    assert.equal(await getHeight(".chart .unknown"), await getHeight(".chart"));
    assert.ok(await (await page.$("::-p-text(could not be judged)")).isVisible());
  },
);

inChromium(
  "leaving a long search ends it",
  "#review&size=10x10&moves=efefdgdgchch",
  async (page) => {
    const workers = page.workers().length;
    const ended = new Promise((resolve) => page.once("workerdestroyed", resolve));
    await press(page, "Puzzles");
    await ended;
    assert.deepEqual([workers, page.workers().length], [1, 0]);
  },
);

const getChoice = (page, label) => page.$eval(`[aria-label="${label}"]`, ({ value }) => value);

inChromium("with a board, `first` is the side that started", "#", async (page) => {
  for (const [link, starter, turn] of [
    ["first=red&board=..../.r../.ry.", "red", "Yellow"],
    ["board=..../.r../.ry.", "red", "Yellow"],
    ["first=yellow&board=..../.y../.yr.", "yellow", "Red"],
    ["first=red&board=..../..../.ry.", "red", "Red"],
    // As in the command, unequal disc counts override `first`.
    ["first=red&board=..../.y../.yr.", "yellow", "Red"],
  ]) {
    await follow(page, `game&${link}`);
    assert.match(await news(page), new RegExp(`^${turn} to move`), link);
    assert.equal(await getChoice(page, "You play"), `both ${starter}`, link);
    const discCount = await discs(page);
    await choose(page, "You play", `${turn.toLowerCase()} ${starter}`);
    assert.equal(await discs(page), discCount, link);
  }
});

inChromium("the level outlasts a game between two people", "#game&red=hard", async (page) => {
  await choose(page, "You play", "both yellow");
  await drop(page, "d");
  await reload(page);
  await press(page, "Restart");
  await choose(page, "You play", "yellow yellow");
  assert.equal(await getChoice(page, "Computer"), "hard");
});

const PHONE = { width: 390, height: 660 };

inChromium(
  "a turning point or a move scrolls the board into view, and both have one number",
  "#review&moves=cdcdccaabb",
  async (page) => {
    await sees(page, "Mistakes:");
    const isInViewport = (node) => {
      const { top, bottom } = node.getBoundingClientRect();
      return top > -1 && bottom < innerHeight + 1;
    };
    for (const selector of [".turning-points :last-child", ".moves :last-child"]) {
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      assert.equal(await page.$eval(".board", isInViewport), false);
      await click(page, selector);
      assert.equal(await page.$eval(".board", isInViewport), true);
      assert.equal(await page.$eval(".news", isInViewport), true);
    }
    const getNumbers = async (selector) =>
      (await texts(page, selector)).map((label) => label.match(/\d+/)[0]);
    const mistakeNumbers = await getNumbers(".moves .mistake");
    assert.ok(mistakeNumbers.length > 1);
    assert.deepEqual(mistakeNumbers, await getNumbers(".turning-points *"));
  },
  PHONE,
);
