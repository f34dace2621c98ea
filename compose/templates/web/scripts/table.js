// What a game and a puzzle share: a board on which to move, and the engine's answers to each move.

import { Board } from "page/board";
import { News, button, capitalised, enable, pause } from "page/dom";
import { Errand, Refusal } from "page/engine";
import { getTapDelay } from "page/taps";

/** @import { Engine, View } from "page/engine" */

export class Table {
  news = new News();
  undo = button("Undo", () => this.#obey("undo"));
  hint = button("Hint", () => this.#screen.onHint());
  #engine;
  #screen;
  #signal;
  #hinting;
  #isBusy = false;

  /**
   * @param {Engine} engine With a game or a puzzle open.
   * @param {View} view
   * @param {object} screen
   * @param {(view: View) => unknown} screen.onView Play waits for it.
   * @param {() => unknown} screen.onHint
   * @param {AbortSignal} signal
   */
  constructor(engine, view, screen, signal) {
    this.#engine = engine;
    this.#screen = screen;
    this.#signal = signal;
    this.#hinting = new Errand(signal);
    this.view = view;
    this.board = new Board(view.frame, (column) => this.#obey("drop", { column }));
  }

  /** Shows the first view, and lets the computer move if it is to. */
  start() {
    return this.#follow(async () => this.view);
  }

  /**
   * Points at a good move. The reader may play without waiting for it, which ends the search.
   * @param {(engine: Engine) => Promise<View>} open Opens what is on the board in another engine.
   */
  async showHint(open) {
    const engine = this.#hinting.start();
    this.news.say("Thinking…", "You can wait for the hint, or play on.");
    await open(engine);
    const { column, remark } = await engine.ask("hint");
    this.#hinting.cancel();
    this.news.say("Your move", remark);
    this.board.point(column);
  }

  /** Such as `Red played d1.`, which is how a screen reader learns of a move. */
  lastMove() {
    const { last, turn } = this.view.frame;
    return last && turn ? `${turn === "red" ? "Yellow" : "Red"} played ${last}.` : "";
  }

  /**
   * @param {"drop" | "undo"} command
   * @param {object} [details]
   */
  #obey(command, details) {
    return this.#follow(() => this.#engine.ask(command, details));
  }

  /**
   * Shows a view and those that follow from it, until a person is to act.
   * @param {() => Promise<View>} ask
   */
  async #follow(ask) {
    if (this.#isBusy) return;
    this.#hinting.cancel();
    this.#setBusy(true);
    try {
      await this.#show(await ask());
      while (this.view.isSearching) await this.#show(await this.#engine.ask("search"));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.news.say("Not possible", capitalised(error.message));
    } finally {
      this.#setBusy(false);
    }
  }

  /** @param {View} view */
  #show(view) {
    this.view = view;
    this.board.show(view.frame, !view.ending && !view.isSearching);
    return this.#screen.onView(view);
  }

  /** @param {boolean} isBusy */
  async #setBusy(isBusy) {
    this.#isBusy = isBusy;
    enable(this.undo, !isBusy && this.view.canUndo);
    enable(this.hint, !isBusy && !this.view.ending);
    // The board counts as busy for as long as a tap on it might be cancelled.
    this.board.node.ariaBusy = "true";
    while (getTapDelay() > 0) await pause(getTapDelay(), this.#signal);
    this.board.node.ariaBusy = String(this.#isBusy);
  }
}
