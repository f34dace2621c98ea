// Draws a board, and turns clicks and keys into columns. It knows nothing of the rules.

import { element, enable } from "page/dom";

/** @import { Forecast, Frame } from "page/engine" */

const LETTERS = "abcdefghij";
const DIGITS = "1234567890";
/** @type {Record<string, string>} */
const COLOURS = { y: "yellow", r: "red" };
/** @type {Record<string, number>} */
export const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };
/** The milliseconds in which a disc falls, as in `board.css`. */
const FALL = 240;

/** The cells of each column, from the top. @param {string[]} rows */
function columnsOf(rows) {
  const cells = (/** @type {number} */ column) =>
    rows.map((row) =>
      element("span", { class: `cell ${COLOURS[row[column]] ? row[column] : ""}` }),
    );
  return [...rows[0]].map((_, column) => element("span", { class: "cells" }, ...cells(column)));
}

/** A small picture of a board. @param {string[]} rows */
export const thumbnail = (rows) =>
  element("span", { class: "thumbnail", "aria-hidden": "true" }, ...columnsOf(rows));

export class Board {
  #frame;
  #columns;
  /** When the last disc lands. A quick reply waits for that before it falls. */
  #landing = 0;
  /** Whether it takes a move. */
  #isOpen = false;

  /**
   * @param {Frame} frame
   * @param {(column: number) => unknown} [onDrop] Without it, the board is only to look at.
   */
  constructor(frame, onDrop) {
    const { rows } = frame;
    this.#frame = frame;
    this.onDrop = onDrop;
    this.shape = rows[0].length / rows.length;
    this.#columns = columnsOf(rows).map((cells, column) => {
      const letter = element("span", { class: "letter" }, LETTERS[column]);
      const forecast = element("span", { class: "forecast" });
      const parts = [cells, letter, forecast];
      const node = onDrop
        ? element("button", { class: "column" }, ...parts)
        : element("div", { class: "column", role: "img" }, ...parts);
      node.onclick = () => this.#choose(column);
      return { node, cells: cells.querySelectorAll("span"), forecast };
    });
    const numbers = rows.map((_, depth) => element("span", {}, String(rows.length - depth)));
    this.node = element(
      "div",
      { class: "board", role: "group", "aria-label": "Board" },
      element("div", { class: "rows", "aria-hidden": "true" }, ...numbers),
      ...this.#columns.map(({ node }) => node),
    );
    this.show(frame);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} isOpen Whether a person may move.
   */
  show(frame, isOpen = false) {
    const isNewMove = frame.moves.length > this.#frame.moves.length;
    this.#frame = frame;
    this.#isOpen = isOpen;
    this.point(null);
    this.#columns.forEach(({ node, cells }, column) => {
      const discs = frame.rows.map((row) => row[column]);
      cells.forEach((cell, depth) => {
        const square = LETTERS[column] + (discs.length - depth);
        for (const disc in COLOURS) cell.classList.toggle(disc, disc === discs[depth]);
        cell.classList.toggle("last", square === frame.last);
        cell.classList.toggle("winning", frame.winning.includes(square));
        if (discs[depth] === ".") cell.classList.remove("falling");
        else if (isNewMove && square === frame.last) this.#drop(cell, depth);
      });
      if (this.onDrop) enable(node, isOpen && frame.legal.includes(column));
      this.forecast(column, null);
    });
  }

  /** @param {number | null} hinted The column to point at. */
  point(hinted) {
    this.#columns.forEach(({ node }, column) => node.classList.toggle("hinted", column === hinted));
  }

  /**
   * Shows or clears the outcome below a column, and labels the column for a screen reader.
   * @param {number} column
   * @param {Forecast | null} outcome
   */
  forecast(column, outcome) {
    const { node, forecast } = this.#columns[column];
    forecast.className = `forecast ${outcome?.outcome ?? ""}`;
    forecast.textContent = outcome?.short ?? "";
    const discs = this.#frame.rows.flatMap((row) => COLOURS[row[column]] ?? []).reverse();
    const contents = discs.length > 0 ? `from the bottom: ${discs.join(", ")}` : "empty";
    node.ariaLabel = `Column ${LETTERS[column]}, ${contents}${outcome ? `; ${outcome.words}` : ""}`;
  }

  /** What `press` does, in words. */
  get keys() {
    const last = this.#columns.length - 1;
    return `a–${LETTERS[last]} or 1–${DIGITS[last]} drop a disc. ← and → aim, and Enter drops.`;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was the board's.
   */
  press({ key, target, repeat }) {
    const width = this.#columns.length;
    const aimed = this.#columns.findIndex(({ node }) => node === target);
    if (key in ARROWS) {
      this.#columns[aimed < 0 ? width >> 1 : (aimed + ARROWS[key] + width) % width].node.focus();
      return true;
    }
    const named = Math.max([...LETTERS].indexOf(key.toLowerCase()), [...DIGITS].indexOf(key));
    const column = key === "Enter" ? aimed : named;
    if (column < 0 || column >= width) return false;
    if (!repeat) this.#choose(column);
    return true;
  }

  /** @param {number} column */
  #choose(column) {
    if (this.#isOpen) this.onDrop?.(column);
  }

  /**
   * @param {HTMLElement} cell
   * @param {number} depth
   */
  #drop(cell, depth) {
    const delay = Math.min(FALL, Math.max(0, this.#landing - performance.now()));
    this.#landing = performance.now() + delay + FALL;
    cell.style.setProperty("--delay", `${delay}ms`);
    cell.style.setProperty("--depth", String(depth + 1));
    cell.classList.add("falling");
  }
}
