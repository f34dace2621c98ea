// Solving puzzles on the exported page, and the progress that it keeps.

import assert from "node:assert/strict";

import { SHIPPED, exported, texts } from "./browser.js";
import { CLAIMS, FILE, anotherTab, choose, claims, discs, drop, entry } from "./reader.js";
import { follow, hash, inBoth, inChromium, news, press, reload, sees } from "./reader.js";
import { click, tap, text, travel } from "./reader.js";

const shipped = exported("shipped", SHIPPED);

/** Plays the engine's hints to the end, and gives the columns. */
async function followHints(page) {
  let columns = "";
  while (!(await news(page)).includes("Solved")) {
    // A click from a script needs no pause after it, unlike a tap.
    await page.$eval("::-p-xpath(//button[. = 'Hint'])", (button) => button.onclick());
    await sees(page, "Hint", ".news");
    const column = (await news(page)).match(/Hint: play (.)/)?.[1] ?? "";
    await drop(page, column);
    assert.doesNotMatch(await news(page), /Not/);
    columns += column;
  }
  return columns;
}

inChromium("hints solve a puzzle of each claim, but do not tick it", "#", async (page) => {
  for (const claim of Object.keys(CLAIMS)) {
    await follow(page, `puzzle=${claim}`);
    await followHints(page);
  }
  await press(page, "Puzzles");
  assert.match(await text(page, ".toolbar"), /Solved 0 of 6◐ 6 more with help/);
});

const plainWin = exported("plain", entry("Plain", "wins", "moves = 'ddcc'"));
inChromium("hints take the fastest win", `${plainWin}#puzzle=Plain`, async (page) => {
  assert.equal((await followHints(page)).length, 2);
  await follow(page, "puzzle=Plain");
  // That wins too, but it leaves the line.
  await drop(page, "e");
  assert.equal((await followHints(page)).length, 1);
});

/** In the page: reads a puzzle's Answer, and types the reader's moves of it into the puzzle. */
async function copyAnswer(name) {
  const until = async (selector) => {
    do await new Promise((resolve) => setTimeout(resolve));
    while (!document.querySelector(`main[aria-busy="false"] ${selector}`));
  };
  location.hash = `answer=${encodeURIComponent(name)}&at=0`;
  await until(".moves");
  const moves = [...document.querySelectorAll(".moves button")];
  const answer = moves.map((move) => move.textContent.match(/[a-j]/)[0]).join("");
  location.hash = `puzzle=${encodeURIComponent(name)}`;
  await until('.board[aria-busy="false"]');
  for (let ply = 0; ply < answer.length; ply += 2) {
    dispatchEvent(new KeyboardEvent("keydown", { key: answer[ply] }));
    await until('.board[aria-busy="false"]');
  }
  return { answer, played: new URLSearchParams(location.hash).get("moves") };
}

inChromium("the Answer's moves solve every shipped puzzle", shipped, async (page) => {
  await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  for (const [, name] of SHIPPED.matchAll(/^name = "(.*)"/gm)) {
    const { answer, played } = await page.evaluate(copyAnswer, name);
    assert.equal(played, answer, name);
  }
  await follow(page, "");
  assert.match(await text(page, ".toolbar"), /100 more with help/);
});

inBoth("a wrong move is refuted, and tried again", "#puzzle=wins in 2", async (page) => {
  assert.match(await news(page), /“Win in 2” counts your own moves/);
  await tap(page, "b");
  assert.match(await news(page), /Not that one After b, red plays /);
  assert.equal(await discs(page), 6);
  await press(page, "Retry");
  await tap(page, "e");
  assert.ok(await (await page.$(".notes")).isHidden());
  await tap(page, "f");
  assert.match(await news(page), /✓ Solved/);
  assert.ok(await (await page.$("::-p-text(A first game)")).isVisible());
  assert.equal((await texts(page, ".winning")).length, 4);
  await press(page, "Puzzles");
  await reload(page);
  assert.equal(await text(page, ".toolbar h2"), "Solved 1 of 6");
});

inChromium("nothing but Retry or Undo erases a verdict", "#puzzle=wins in 2", async (page) => {
  for (const columns of ["b", "ef"]) {
    await drop(page, columns);
    const verdict = await news(page);
    await tap(page, "c");
    await drop(page, "d");
    await press(page, "Hint");
    await press(page, "Copy link");
    await page.focus("h1");
    assert.equal(await news(page), verdict);
    await press(page, columns === "b" ? "Retry" : "Undo");
  }
});

inBoth(
  "a copied answer stays unsolved until it is solved alone",
  "#puzzle=wins in 2",
  async (page) => {
    await press(page, "Answer");
    await sees(page, "Yellow plays f1");
    assert.deepEqual(await texts(page, ".moves *"), ["1. e1!", "b1", "2. f1"]);
    await press(page, "Try it");
    await reload(page);
    await drop(page, "ef");
    assert.match(await news(page), /Solved with help/);
    await press(page, "Undo");
    await drop(page, "f");
    await press(page, "Puzzles");
    await choose(page, "Progress", "unsolved");
    assert.equal((await texts(page, ".card")).length, 6);
    await choose(page, "Progress", "helped");
    assert.match(await text(page, ".card"), /^wins in 2[^|]*With help$/);
    await click(page, ".card");
    await drop(page, "ef");
    assert.match(await news(page), /✓ Solved/);
    await press(page, "Hint");
    await follow(page, "");
    assert.match(await text(page, ".toolbar"), /^Solved 1 of 6Difficulty/);
  },
);

inChromium(
  "the moves of a link are help, and one's own are not",
  "#puzzle=wins in 2&moves=ebf",
  async (page) => {
    await follow(page, "");
    assert.match(await text(page, ".toolbar"), /^Solved 0 of 6Difficulty/);
    await follow(page, "puzzle=wins in 2&moves=eb");
    await drop(page, "f");
    assert.match(await news(page), /Solved with help/);
    await follow(page, "puzzle=wins in 2");
    await drop(page, "e");
    await reload(page);
    await travel(page, -1);
    await travel(page, 1);
    await drop(page, "f");
    assert.match(await news(page), /✓ Solved/);
  },
);

const growing = exported("growing", FILE);
inChromium("stored progress survives help, and a new export", growing, async (page) => {
  // Readers have this form stored, so it is spelled out here.
  const rows = "......./......./......./......./......./r.yy..r";
  const key = `connect4 solved: ${rows} yellow wins in 2`;
  await page.evaluate((key) => localStorage.setItem(key, "yes"), key);
  const renamed = FILE.replace("name = 'wins in 2'", "name = 'Renamed'");
  exported("growing", entry("New", "wins in 1", "moves = 'ababab'") + renamed);
  await reload(page);
  await follow(page, "puzzle=Renamed");
  await followHints(page);
  await follow(page, "progress=solved");
  assert.equal(await text(page, ".toolbar h2, .card b"), "Solved 1 of 7|Renamed");
});

for (const [how, refuse] of Object.entries({
  forbidden: () => Object.defineProperty(window, "localStorage", { get: () => atob("refused!") }),
  full: () => (Storage.prototype.setItem = () => atob("refused!")),
})) {
  inChromium(`the page says so when storage is ${how}`, "#puzzle=wins in 2", async (page) => {
    await page.evaluateOnNewDocument(refuse);
    await reload(page);
    await drop(page, "ef");
    assert.match(await news(page), /✓ Solved.*cannot store your progress/);
    await press(page, "Puzzles");
    assert.match(await text(page, ".toolbar"), /Solved 1 of 6.*cannot store your progress/);
  });
}

inBoth("a second tab keeps the count", "#progress=unsolved", async (page) => {
  const tab = await anotherTab(page, `${claims}#puzzle=wins in 2`);
  await drop(tab, "ef");
  await sees(page, "Solved 1 of 6");
  assert.equal((await texts(page, ".card")).length, 5);
  await tab.evaluate(() => localStorage.clear());
  await sees(page, "Solved 0 of 6");
});

const graded = [..."abcde"].map((column, index) =>
  entry(column, "wins in 1", `moves = '${`${column}g`.repeat(3)}'`, index % 2 ? 2 : 1),
);
const gradedPage = exported("graded", graded.join(""));
inBoth(
  "Next keeps to the filters, and passes over solved puzzles",
  `${gradedPage}#puzzle=c`,
  async (page) => {
    await drop(page, "c");
    await press(page, "Puzzles");
    await choose(page, "Difficulty", "1");
    await click(page, ".card");
    await drop(page, "a");
    await press(page, "Next");
    assert.equal(await hash(page), "#puzzle=e&difficulty=1");
    await drop(page, "e");
    await press(page, "Next");
    assert.equal(await text(page, ".card b"), "a|c|e");
    await follow(page, "answer=a&progress=solved");
    await press(page, "Next");
    assert.equal(await text(page, "h1"), "c");
  },
);

inChromium("each puzzle has its day", "#", async (page) => {
  const names = new Set();
  for (let day = 1; day <= 6; day++) {
    await page.evaluate((day) => (Date.prototype.getDate = () => day), day);
    await follow(page, "daily");
    const name = await text(page, "h1");
    await follow(page, "");
    assert.equal(await text(page, ".daily bdi"), name);
    names.add(name);
  }
  assert.equal(names.size, 6);
});

inChromium(
  "a wrong move that loses the game says so",
  `${shipped}#puzzle=A seat reserved`,
  async (page) => {
    await drop(page, "e");
    assert.match(await news(page), /After e, \w+ plays . and wins in 8\./);
  },
);

const chapters = [
  entry("", "wins in 2", "moves = 'dgca'\nmeta.chapter = 3"),
  entry("", "wins in 1", "moves = 'ababab'\nmeta.chapter = 'Other'"),
  entry("", "wins in 1", "moves = 'acacac'\nmeta.chapter = '3'"),
];
inChromium(
  "a chapter number is one chapter, and an unnamed puzzle has one number",
  `${exported("chapters", chapters.join(""))}#chapter=3`,
  async (page) => {
    assert.equal(await text(page, "#Chapter option"), "All|Chapter 3|Other");
    assert.equal(await text(page, ".card b"), "puzzle 1|puzzle 2");
    await click(page, "li:last-child .card");
    assert.match(await text(page, ".heading"), /2 of 3.*puzzle 2/);
  },
);
