// The rules, the solver and the trainer, in a worker. `web/src` has the other side of these types.

import { embedded } from "page/dom";

/**
 * @typedef {{board?: string, size?: string, first?: string, turn?: string, moves?: string}} Game
 *
 * @typedef {object} Frame A position to draw.
 * @property {string[]} rows From the top, in `y`, `r` and `.`.
 * @property {string | null} last The last move's square, such as `d1`.
 * @property {string[]} winning The squares of a four.
 * @property {number[]} legal The columns that can be played.
 * @property {"yellow" | "red" | null} turn
 * @property {string} status
 * @property {string} moves
 *
 * @typedef {object} View The state of a game, or of a puzzle.
 * @property {Frame} frame
 * @property {"yellow" | "red"} first The side that played the first disc.
 * @property {boolean} canUndo
 * @property {boolean} isSearching Whether play waits for a `search` request.
 * @property {boolean} isSolved
 * @property {{title: string, text: string} | null} ending
 * @property {string | null} remark
 *
 * @typedef {{column: number | null, remark: string}} Hint
 *
 * @typedef {{outcome: string, short: string, words: string}} Forecast
 *
 * @typedef {object} Judgement One move of a review.
 * @property {number} number From 1.
 * @property {string} course Who wins with best play after it: a colour, `draw` or `unknown`.
 * @property {string | null} after Its value for its player, such as `wins in 3`.
 * @property {number | null} best
 * @property {boolean} isMistake
 * @property {string | null} headline What it threw away, if it is a mistake or may be one.
 * @property {string | null} why
 * @property {string} summary Of the review so far.
 *
 * @typedef {Record<"game" | "puzzle" | "drop" | "undo" | "search", View>
 *   & Record<"replay" | "review", Frame[]>
 *   & {forecast: Forecast, hint: Hint, judge: Judgement}} Answers For each type of request.
 */

/** The engine's reason for not doing as it was asked. */
export class Refusal extends Error {}

/** @param {string} id */
function embeddedBytes(id) {
  const text = atob(embedded(id));
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

async function compile() {
  const packed = new Blob([embeddedBytes("engine")]).stream();
  const unpacked = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
  return WebAssembly.compile(await unpacked.arrayBuffer());
}

const compiled = compile();
const script = URL.createObjectURL(
  new Blob([embeddedBytes("worker")], { type: "text/javascript" }),
);

/** Runs one job at a time, each on an engine of its own, so that play never waits for it. */
export class Errand {
  #current = new AbortController();

  /** @param {AbortSignal} signal Ends the job too. */
  constructor(signal) {
    signal.addEventListener("abort", () => this.cancel());
  }

  /** Ends the last job, and gives an engine for the next. */
  start() {
    this.cancel();
    this.#current = new AbortController();
    return new Engine(this.#current.signal);
  }

  cancel() {
    this.#current.abort();
  }
}

/** One worker, which answers its requests in order. */
export class Engine {
  #worker = new Worker(script);
  #started = compiled.then((module) => this.#worker.postMessage(module));
  /** @type {{resolve: (answer: any) => void, reject: (error: Error) => void}[]} */
  #waiting = [];

  /** @param {AbortSignal} signal Ends the worker, even in a search. No answer comes after that. */
  constructor(signal) {
    signal.addEventListener("abort", () => this.#worker.terminate());
    this.#worker.onmessage = ({ data }) => {
      if (signal.aborted) return;
      const { answer, refusal } = JSON.parse(data);
      const asker = this.#waiting.shift();
      if (refusal === undefined) asker?.resolve(answer);
      else asker?.reject(new Refusal(refusal));
    };
    this.#worker.onerror = ({ message }) => this.#waiting.shift()?.reject(new Error(message));
  }

  /**
   * @template {keyof Answers} Type
   * @param {Type} type
   * @param {object} details
   * @returns {Promise<Answers[Type]>}
   */
  async ask(type, details = {}) {
    await this.#started;
    this.#worker.postMessage(JSON.stringify({ type, ...details }));
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }
}
