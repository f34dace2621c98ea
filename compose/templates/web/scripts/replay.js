// Steps through a line of moves: a puzzle's answer, or a game under review.

import { ARROWS, Board } from "page/board";
import { News, button, capitalised, element, enable, pause } from "page/dom";
import { wholeNumber } from "page/link";

/** The milliseconds between moves, while a line plays by itself. */
const PACE = 900;

export class Replay {
  /** The number of moves on the board. */
  index = 0;
  keys = "← and → step through the moves.";
  news = new News();
  #frames;
  #onStep;
  #isPlaying = false;
  back = button("‹ Back", () => this.go(this.index - 1));
  forward = button("Forward ›", () => this.go(this.index + 1));

  /**
   * @param {import("page/engine").Frame[]} frames The start, and the board after each move.
   * @param {(ply: number) => number | null} getNumber The number that a move has in the list.
   * @param {(index: number) => void} onStep
   */
  constructor(frames, getNumber, onStep) {
    this.#frames = frames;
    this.#onStep = onStep;
    this.board = new Board(frames[0]);
    for (const control of [this.back, this.forward]) control.toggleAttribute("data-repeatable");
    this.moves = frames.slice(1).map(({ last }, ply) => {
      const number = getNumber(ply);
      const move = element("button", {}, number !== null && `${number}. `, last);
      move.onclick = () => this.revealMove(ply + 1);
      return move;
    });
    this.list = element(
      "div",
      { class: "moves", role: "group", "aria-label": "Moves" },
      ...this.moves,
    );
  }

  /** The place that a link names, if any. @param {import("page/link").Link} link */
  placeIn(link) {
    return wholeNumber(link, "at", 0, this.moves.length);
  }

  /** @param {KeyboardEvent} event */
  press({ key }) {
    const index = this.index + ARROWS[key];
    if (index in this.#frames) this.go(index);
    return key in ARROWS;
  }

  /** Such as `Red plays d1`. @param {number} index From 1. */
  describe(index) {
    return `${capitalised(this.#frames[index - 1].turn ?? "")} plays ${this.#frames[index].last}`;
  }

  /** Shows the board after so many moves, and stays there. @param {number} index */
  go(index) {
    this.#isPlaying = false;
    this.#show(index);
  }

  /**
   * Shows the board after `index` moves, for a control that a small screen has scrolled down to.
   * @param {number} index
   */
  revealMove(index) {
    this.go(index);
    for (const { node } of [this.news, this.board]) node.scrollIntoView({ block: "nearest" });
  }

  /** Plays from the start to the end, unless the reader takes over. @param {AbortSignal} signal */
  async play(signal) {
    this.#isPlaying = true;
    for (let index = 0; this.#isPlaying && index < this.#frames.length; index++) {
      this.#show(index);
      await pause(PACE, signal);
    }
  }

  /** @param {number} index */
  #show(index) {
    this.index = index;
    this.board.show(this.#frames[index]);
    this.moves.forEach((move, ply) => (move.ariaCurrent = String(ply + 1 === index)));
    enable(this.back, index > 0);
    enable(this.forward, index < this.moves.length);
    this.#onStep(index);
  }
}
