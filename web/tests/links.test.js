// The address of the exported page: Back, Forward, a reload, and links that are shared.

import assert from "node:assert/strict";

import { exported, manyPuzzles, texts } from "./browser.js";
import { address, anotherTab, choose, click, discs, drop, entry, follow, hash } from "./reader.js";
import { inBoth, inChromium, press, reload, sees, settled, text, travel } from "./reader.js";
import { claims, waitForTapDelay } from "./reader.js";

const many = exported("many", manyPuzzles(61));
inBoth("Back, Forward and a reload keep the place and the moves", many, async (page) => {
  await choose(page, "Progress", "unsolved");
  await press(page, "Next");
  const card = (await page.$$(".card")).at(-1);
  await card.scrollIntoView();
  const place = () => page.evaluate(() => [scrollY, document.querySelector(".card b").innerText]);
  const left = await place();
  assert.ok(left[0] > 0 && left[1] === "No. 30");
  await waitForTapDelay(page);
  await card.click();
  await settled(page);
  await drop(page, "d");
  const played = [await discs(page), await hash(page)];
  assert.match(played[1], /&moves=d.$/);

  await travel(page, -1);
  assert.deepEqual(await place(), left);
  assert.equal(await text(page, ":focus b"), "No. 59");
  await reload(page);
  assert.deepEqual(await place(), left);
  assert.equal(await text(page, "#Progress :checked"), "Unsolved");
  await travel(page, 1);
  assert.deepEqual([await discs(page), await hash(page)], played);
  await press(page, "Puzzles");
  assert.equal(await hash(page), "#progress=unsolved&page=2");
});

inChromium("Copy link opens what is on the screen", "#", async (page) => {
  await page.evaluate(() => (navigator.clipboard.writeText = async (url) => (window.copied = url)));
  const screen = async (page) => [await discs(page), await text(page, "h1, .news b, .forecast")];
  for (const [link, act] of [
    ["puzzle=wins in 2", () => drop(page, "e")],
    ["puzzle=wins in 2", () => drop(page, "ea")],
    ["answer=wins&at=0", () => page.keyboard.press("ArrowRight")],
    ["review&moves=ddd", () => press(page, "‹ Back")],
    ["game&red=human", () => drop(page, "dd").then(() => press(page, "Outcomes"))],
  ]) {
    await follow(page, link);
    await act();
    await press(page, "Copy link");
    const tab = await anotherTab(page, await page.evaluate(() => window.copied));
    for (const each of [page, tab])
      await each.waitForSelector(".forecast::-p-text(…)", { hidden: true });
    assert.deepEqual(await screen(tab), await screen(page));
    await tab.close();
  }
});

const unnamed = [
  entry("", "wins in 2", "moves = 'dgca'"),
  entry("", "wins in 1", "moves = 'ababab'"),
];
const reordered = exported("unnamed", unnamed.join(""));
inChromium("a link to an unnamed puzzle survives a new order", reordered, async (page) => {
  await click(page, ".card");
  const link = await address(page);
  exported("unnamed", unnamed.toReversed().join(""));
  const tab = await anotherTab(page, link);
  assert.equal(await text(tab, "h1, .task"), "puzzle 2|Yellow to play and win in 2.");
  await follow(tab, "puzzle=puzzle 1");
  assert.equal(await text(tab, ".task"), "Yellow to play and win in 1.");
});

inBoth("every form of link that readers may have kept still opens", "#", async (page) => {
  for (const [link, heading, count, words] of [
    ["puzzle=wins%20in%202", "wins in 2", 4, "Your move"],
    ["puzzle=wins in 2&moves=ag", "wins in 2", 6, "Not that one"],
    ["answer=wins+in+2", "wins in 2", 7, "Yellow plays f1"],
    ["game", "Four in a row", 0, "Yellow to move"],
    ["game&moves=4453", "Four in a row", 4, "Red played c1"],
    ["game&board=..../.r../.y..", "Four in a row", 2, "Yellow to move"],
    ["size=9x7&first=red&moves=i", "Four in a row", 1, "Red played i1"],
    ["game&yellow=easy&red=human", "Four in a row", 1, "Red to move"],
    ["game&size=1x2&yellow=easy&red=hard", "Four in a row", 2, "nobody has four"],
    ["review&yellow=human&red=medium&moves=dd", "Review", 2, "Red plays d2"],
  ]) {
    await follow(page, link);
    await sees(page, words, ".news");
    assert.deepEqual([await text(page, "h1"), await discs(page)], [heading, count], link);
  }
});

inChromium("a bad link gets a message that quotes the fault", "#", async (page) => {
  for (const [link, cause] of [
    ["puzzle=nothing", /no puzzle called “nothing”/],
    ["answer=%ff%", /no puzzle called/],
    ["game=ddec", /“game=ddec”.*#game&moves=ddec/],
    ["review=ddec", /“review=ddec”/],
    ["moves=aaaaaaa", /“moves=aaaaaaa”.*full/],
    ["moves=dz", /“moves=dz”/],
    ["moves=d&moves=e", /“moves=d”.*“moves=e”/],
    ["size=huge", /“size=huge”/],
    ["size=11x6", /“size=11x6”.*10/],
    ["first=blue", /“first=blue”.*red/],
    ["board=y/.", /“board=y\/\.”.*float/],
    ["board=../..&size=7x6", /2x2, and not 7x6/],
    ["game&red=oracle", /“red=oracle”.*human, easy/],
    ["mvoes=dd", /“mvoes=dd”/],
    ["game&puzzle=wins", /“game”/],
    ["difficulty=9", /“difficulty=9”/],
    ["page=last", /“page=last”/],
    ["review&moves=dd&at=3", /“at=3”.*0 to 2/],
    ["puzzle=wins in 2&moves=eg", /“moves=eg”.*reply, which is b/],
  ]) {
    await follow(page, link);
    assert.match(await text(page, "[role=alert]"), cause);
  }
  await press(page, "See the puzzles");
  assert.equal((await texts(page, ".card")).length, 6);
});

inChromium(
  "Copy link sends a solved puzzle without its solution or the progress filter",
  "#puzzle=wins in 2&difficulty=2&progress=unsolved",
  async (page) => {
    await page.evaluate(
      () => (navigator.clipboard.writeText = async (url) => (window.copied = url)),
    );
    await drop(page, "ef");
    await press(page, "Copy link");
    const url = await page.evaluate(() => window.copied);
    assert.equal(url, `${claims}#puzzle=wins%20in%202&difficulty=2`);

    await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error())));
    await press(page, "Copy link");
    assert.equal(await page.$eval("input:focus", ({ value }) => value), url);
  },
);

inChromium("history writes stay under WebKit's limit", "#review&moves=ddcc", async (page) => {
  const writeCount = await page.evaluate(() => {
    let count = 0;
    const { replaceState } = history;
    history.replaceState = (...args) => (count++, replaceState.apply(history, args));
    for (let step = 0; step <= 300; step++) {
      dispatchEvent(new KeyboardEvent("keydown", { key: step % 2 ? "ArrowRight" : "ArrowLeft" }));
    }
    return count;
  });
  assert.ok(writeCount < 100, `${writeCount} writes`);
  // The last step's write is still pending, and must reach its own entry.
  await press(page, "Puzzles");
  await travel(page, -1);
  assert.equal(await hash(page), "#review&moves=ddcc&at=3");
});

inChromium("a history write that throws is retried", "#review&moves=ddcc", async (page) => {
  await page.evaluate(() => {
    history.replaceState = () => {
      delete history.replaceState;
      throw new DOMException("too many writes", "SecurityError");
    };
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
  });
  await page.waitForFunction(() => location.hash.endsWith("&at=3"), { polling: 100 });
  assert.equal(await discs(page), 3);
});
