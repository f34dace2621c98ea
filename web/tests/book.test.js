// The book of `export --to html`: Chromium prints it to PDF, and poppler reads the pages back.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";

import { SHIPPED, exported, launch, texts, visit } from "./browser.js";

const browser = await launch();
after(() => browser.close());

/**
 * Prints a puzzle file. A page has its `words` in the order of the document, each with its box in
 * points, and its `footer` apart from them. `text` is the words, with spaces between.
 */
async function print(name, file, ...flags) {
  const url = exported(name, file, "html", ...flags);
  const input = await visit(browser, url, (page) => page.pdf({ preferCSSPageSize: true }));
  const options = { input, encoding: "utf8", maxBuffer: Infinity };
  const sheets = execFileSync("pdftotext", ["-raw", "-bbox", "-", "-"], options).split("<page ");
  return sheets.slice(1).map((sheet) => {
    const found = sheet.matchAll(/xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</g);
    const all = Array.from(found, ([, left, top, right, bottom, text]) => {
      return { text, left: +left, top: +top, right: +right, bottom: +bottom };
    });
    const words = all.filter((word) => word.top < points(197));
    const join = (some) => some.map((word) => word.text).join(" ");
    return { words, text: join(words), footer: join(all.filter((word) => !words.includes(word))) };
  });
}

const points = (millimetres) => (millimetres * 72) / 25.4;

/** Each page has words, all within the margins, and each after the cover has its number. */
function checkPages(pages) {
  for (const [index, { words, footer }] of pages.entries()) {
    assert.notEqual(words.length, 0, `page ${index + 1} is empty`);
    assert.equal(footer.split(" ").at(-1), index === 0 ? "" : String(index + 1));
    const isOutside = ({ left, right, bottom }) =>
      left < points(12) || right > points(136) || bottom > points(196);
    assert.deepEqual(words.filter(isOutside), []);
  }
}

const PHRASES = [
  "Northfield against Wolverhampton, match 1900",
  "Щёлково против Нижневартовска, шестнадцатый межобластной чемпионат",
  "WOLVERHAMPTON WOMEN’S MEMORIAL",
  "ШИРОКОМАСШТАБНЫЙ ЖЕНСКИЙ МЕМОРИАЛ",
];

/** `length` phrases between two marks, such as `(n7` and `n7)`, which find it in the book. */
const marked = (mark, seed, length) =>
  `(${mark} ${`${PHRASES[seed % PHRASES.length]} `.repeat(length)}${mark})`;

/** The pattern of such a text, whole. */
const whole = (mark) => String.raw`\(${mark} [^()]*${mark}\)`;

/** In the order of the book, so that each has its index plus one as its number. */
const WORDY = [1, 7, 2, 12, 3, 1, 6, 4, 5]
  .flatMap((count, chapter) => Array(count).fill(chapter))
  .map((chapter, index) => ({ chapter, number: index + 1, hasHint: index % 5 !== 2 }));

const wordyPuzzle = ({ chapter, number, hasHint }) => `[[puzzle]]
name = "${marked(`n${number}`, number, 1 + (number % 3))}"
size = "${["7x6", "10x10", "7x6", "7x10", "10x5"][number % 5]}"
moves = "dgca"
claim = "wins in 2"
[puzzle.meta]
difficulty = ${1 + (number % 5)}
themes = "forcing, double-threat"
chapter = "${marked(`c${chapter}`, chapter, 1 + (chapter % 4))}"
hint = "${hasHint ? marked(`h${number}`, number, 1 + (number % 9)) : ""}"
story = "${marked(`s${number}`, number, number % 11)}"
`;

test("a book of long names, headings and hints, in Latin and Cyrillic", async (t) => {
  const title = ["--title", PHRASES[1], "--author", PHRASES[0]];
  const pages = await print("wordy", WORDY.map(wordyPuzzle).join(""), ...title);
  const pageOf = (pattern) => {
    const index = pages.findIndex(({ text }) => new RegExp(pattern).test(text));
    assert.notEqual(index, -1, `no page has all of ${pattern}`);
    return index;
  };
  const puzzlePage = (number, end = "") =>
    pageOf(String.raw`\b${number} ${whole(`n${number}`)} [^()]+win in 2\. ${end}`);

  await t.test("no page is empty, and each has its number", () => checkPages(pages));

  await t.test("each puzzle, hint and answer is whole, under the number that is cited", () => {
    for (const { number, hasHint } of WORDY) {
      puzzlePage(number, String.raw`${hasHint ? `Hint ${number} · ` : ""}Answer ${number}\b`);
      // The answer's diagram comes first, and has the letters of its columns.
      const answer = String.raw`a b c d [^()]+ ${number} ${whole(`n${number}`)} 1\. e1![^()]+`;
      assert.match(pages[pageOf(answer + whole(`s${number}`))].footer, /^Answers/);
      if (hasHint) {
        assert.match(pages[pageOf(`\\b${number} ${whole(`h${number}`)}`)].footer, /^Hints/);
      }
    }
  });

  await t.test(
    "the contents cite each chapter's puzzles, and the first is under its heading",
    () => {
      for (const chapter of new Set(WORDY.map((puzzle) => puzzle.chapter))) {
        const numbers = WORDY.filter((puzzle) => puzzle.chapter === chapter).map((p) => p.number);
        const [first, last] = [numbers[0], numbers.at(-1)];
        const heading = whole(`c${chapter}`);
        pageOf(`${heading} ${first === last ? `Puzzle ${first}` : `Puzzles ${first}–${last}`}\\b`);
        assert.equal(pageOf(`^${heading} [★☆ ]*${first} `), puzzlePage(first));
      }
      pageOf(`Hints After puzzle ${WORDY.length}`);
      assert.equal(pageOf("^Hints 1 "), puzzlePage(WORDY.length) + 1);
    },
  );
});

test("a text that is longer than a page runs on, and loses nothing", async () => {
  const long = "Шаг step ".repeat(900);
  const file = `[[puzzle]]\nmoves = "dgca"\nclaim = "wins in 2"\nmeta.hint = "${long}"\n`;
  const pages = await print("endless", `${file}meta.story = "${long}"`);
  checkPages(pages);
  const words = pages.flatMap((page) => page.words);
  assert.equal(words.filter(({ text }) => text === "Шаг").length, 1800);
  assert.ok(
    pages.every(({ words }) => words.length > 1),
    "a heading has a page to itself",
  );
});

test("the shipped book has no empty page", async () => checkPages(await print("shipped", SHIPPED)));

test("no label of any board is under 7 points", () => {
  const puzzle = (size) => `[[puzzle]]\nsize = "${size}"\nmoves = "bbcc"\nclaim = "survives 1"\n`;
  const file = ["7x6", "4x10", "7x10", "10x10", "10x4"].map(puzzle).join("");
  return visit(browser, exported("sizes", file, "html"), async (page) => {
    const sizes = await page.$$eval("section:not(.cover) .diagram text", (labels) =>
      labels.map((label) => parseFloat(getComputedStyle(label).fontSize) * label.getCTM().a * 0.75),
    );
    assert.ok(sizes.length > 150 && Math.min(...sizes) >= 7, `${Math.min(...sizes)} points`);
  });
});

test("the title page is one page, whatever the length of its text", async () => {
  const file = `[[puzzle]]\nsize = "7x10"\nmoves = "dgca"\nclaim = "wins in 2"\n`;
  for (const repeatCount of [2, 4, 12]) {
    const [title, author] = [3, 1].map((seed) => marked(`t${seed}`, seed, repeatCount));
    const pages = await print("cover", file, "--title", title, "--author", author);
    checkPages(pages);
    assert.match(pages[0].text, new RegExp(`^${whole("t3")} 1 puzzle.* ${whole("t1")}$`));
    assert.match(pages[1].text, /How to read this book/);
  }
});

test("an unnamed puzzle has one number, and a chapter number is one chapter", async () => {
  const formatPuzzle = (chapter, index) =>
    `[[puzzle]]\nmoves = "${`a${"bcd"[index]}`.repeat(3)}"\nclaim = "wins in 1"\nmeta.chapter = ${chapter}\n`;
  const url = exported("numbers", ["3", "'Other'", "'3'"].map(formatPuzzle).join(""), "html");
  await visit(browser, url, async (page) => {
    assert.deepEqual(await texts(page, ".puzzles h2"), ["Chapter 3", "Other"]);
    const headings = await texts(page, "article h3");
    assert.equal(headings.join("").replace(/[★☆\s]/g, ""), "123123");
  });
});

test("the book states the result of the tempting move itself", () =>
  visit(browser, exported("shipped", SHIPPED, "html"), async (page) => {
    // The move loses to the opponent's eighth move, and the first of those is shown.
    const [answer] = await texts(page, "#answer-70");
    assert.match(answer, /Tempting: 1\.\se6\?\s\w\d, and \w+ wins in 7 more\./);
  }));

/** In the page: the overflow, and the smallest text and link, in CSS pixels. */
function measureLayout() {
  const elements = [...document.querySelectorAll("body *")].filter((node) =>
    node.checkVisibility(),
  );
  const hasText = (node) => [...node.childNodes].some((child) => child.nodeValue?.trim());
  const getFontSize = (node) =>
    parseFloat(getComputedStyle(node).fontSize) * (node.getScreenCTM?.().a ?? 1);
  return {
    viewportWidth: innerWidth,
    scrollWidth: document.documentElement.scrollWidth,
    minFontSize: Math.min(...elements.filter(hasText).map(getFontSize)),
    minLinkHeight: Math.min(...Array.from(document.links, (link) => link.offsetHeight)),
  };
}

for (const [width, height] of [
  [320, 568],
  [390, 660],
  [844, 340],
]) {
  test(`the book is readable on a phone of ${width}×${height}`, async () => {
    const flags = ["--title", PHRASES[3], "--author", PHRASES[1]];
    const url = exported("phone", WORDY.slice(0, 10).map(wordyPuzzle).join(""), "html", ...flags);
    const checkLayout = async (page) => {
      const { minFontSize, minLinkHeight, ...widths } = await page.evaluate(measureLayout);
      assert.deepEqual(widths, { viewportWidth: width, scrollWidth: width });
      assert.ok(minFontSize >= 14, `text of ${minFontSize} px`);
      assert.ok(minLinkHeight >= 44, `a link of ${minLinkHeight} px`);

      const getOutline = (id) => page.$eval(id, (node) => getComputedStyle(node).outlineStyle);
      await page.tap('[href="#hint-2"]');
      await page.waitForSelector("#hint-2:target");
      assert.deepEqual(
        [await getOutline("#hint-1"), await getOutline("#hint-2")],
        ["none", "solid"],
      );
    };
    await visit(browser, url, checkLayout, { width, height, isMobile: true, hasTouch: true });
  });
}
