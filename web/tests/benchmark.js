// Measures the exported page: its size, how soon it plays, how soon it replies, and its memory.

import { statSync } from "node:fs";

import { SHIPPED, exported, launch, manyPuzzles, visit } from "./browser.js";

const RUNS = 5;
const GAMES = 5;

const percentile = (times, share) =>
  Math.round(times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1]);

function report(what, times) {
  const [median, most, worst] = [0.5, 0.95, 1].map((share) => percentile(times, share));
  const quick = ((100 * times.filter((time) => time <= 200).length) / times.length).toFixed(1);
  console.log(`${what}: ${times.length} times; median ${median} ms, 95% ${most} ms,`);
  console.log(`    worst ${worst} ms, ${quick}% within 200 ms`);
}

/** The time from the start of loading until `act` is done, in each of some new profiles. */
async function timeOpening(what, url, act) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const now = (page) => act(page).then(() => page.evaluate(() => performance.now()));
    times.push(await visit(browser, url, now));
  }
  report(what, times);
}

async function firstMove(page) {
  await (await page.waitForSelector('.board[aria-busy="false"] [aria-disabled="false"]')).click();
  await page.waitForSelector(".last");
}

/** In the page: the time to answer every first move of every puzzle, and the rest of its line. */
async function puzzleReplies() {
  const [{ Engine }, { puzzles }] = [await import("page/engine"), await import("page/collection")];
  const [engine, times] = [new Engine(new AbortController().signal), []];
  const play = async (column) => {
    const start = performance.now();
    let view = await engine.ask("drop", { column });
    if (view.isSearching) view = await engine.ask("search");
    times.push(performance.now() - start);
    return view;
  };
  for (const { board, turn, claim, budget, line } of puzzles) {
    const open = () => engine.ask("puzzle", { game: { board, turn }, claim, budget, line });
    let view = await open();
    for (const column of view.frame.legal) {
      await play(column);
      await open();
    }
    while (!view.ending) view = await play((await engine.ask("hint")).column);
  }
  return times;
}

/** In the page: the time of each move of `level`, in seeded games against `hard`. */
async function gameReplies([level, games]) {
  const { Engine } = await import("page/engine");
  const [engine, times] = [new Engine(new AbortController().signal), []];
  for (let seed = 0; seed < games; seed++) {
    let view = await engine.ask("game", { game: {}, yellow: "hard", red: level, seed });
    while (!view.ending) {
      const start = performance.now();
      view = await engine.ask("search");
      if (view.frame.moves.length % 2 === 0) times.push(performance.now() - start);
    }
  }
  return times;
}

/** In the page: searches that fill the tables, for each width of bitboard. */
async function fillTables() {
  const { Engine } = await import("page/engine");
  const engine = new Engine(new AbortController().signal);
  for (const size of ["7x7", "10x10", "7x7"]) {
    await engine.ask("forecast", { game: { size }, column: 0 });
  }
}

const browser = await launch();
const [shipped, large] = [exported("shipped", SHIPPED), exported("large", manyPuzzles(10_000))];
console.log(`size: ${statSync(shipped).size} bytes; with 10,000 puzzles, ${statSync(large).size}`);

await timeOpening("the first move", `${shipped}#daily`, firstMove);
await timeOpening("the first move, of 10,000 puzzles", `${large}#daily`, firstMove);
await timeOpening("the list of 10,000", large, (page) => page.waitForSelector(".pager"));
await visit(browser, shipped, async (page) => {
  const all = await page.evaluate(puzzleReplies);
  report("replies in puzzles", all);
  for (const level of ["easy", "medium", "hard", "perfect"]) {
    const times = await page.evaluate(gameReplies, [level, GAMES]);
    report(`replies of ${level}`, times);
    all.push(...times);
  }
  report("all replies", all);
  await page.evaluate(fillTables);
  // WebAssembly never gives memory back, so this is each worker's peak.
  const peak = (worker) => worker.evaluate(() => wasm_bindgen.initSync().memory.buffer.byteLength);
  const most = Math.max(...(await Promise.all(page.workers().map(peak))));
  console.log(
    `memory: ${(most / 1e6).toFixed(1)} MB in the largest worker; a page has three at most`,
  );
});
await browser.close();
