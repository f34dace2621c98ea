// Whether the reader's current attempt at a puzzle has had help.
//
// An attempt lasts from the puzzle's position until Restart, or until Undo takes back every right
// move. A wrong move and Retry do not end it.

import { getState, updateState } from "page/history";
import { clearShown, isShown, markShown, markSolved } from "page/progress";

/** @import { Puzzle } from "page/collection" */
/** @import { View } from "page/engine" */

/** Whether any move is on the board, other than a wrong move and its refutation. */
const hasRightMoves = (/** @type {View} */ { frame, ending, isSolved }) =>
  frame.moves.length > (ending && !isSolved ? 2 : 0);

export class Attempt {
  /** The source of the help: Hint or Answer, or a link. @type {"shown" | "link" | null} */
  help = null;
  #puzzle;
  #view;

  /**
   * @param {Puzzle} puzzle
   * @param {View} view The state in which the puzzle was opened.
   */
  constructor(puzzle, view) {
    this.#puzzle = puzzle;
    this.#view = view;
    if (hasRightMoves(view) && !getState().isUnaided) this.help = "link";
  }

  /** Records a use of Hint. */
  addHelp() {
    this.help = "shown";
    markShown(this.#puzzle);
    updateState({ isUnaided: false });
  }

  /** Follows the board to `view`, and stores the result if that solves the puzzle. */
  update(/** @type {View} */ view) {
    if (view.isSearching) return;
    const previous = this.#view;
    this.#view = view;
    if (hasRightMoves(previous) && view.frame.moves === "") {
      this.help = null;
      clearShown(this.#puzzle);
    }
    // The stored mark brings help from the Answer screen, an earlier visit or another tab.
    if (isShown(this.#puzzle)) this.help = "shown";
    updateState({ isUnaided: !this.help });
    if (view.isSolved && !previous.isSolved) markSolved(this.#puzzle, this.help !== null);
  }
}
