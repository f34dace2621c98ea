// Which puzzles the reader has solved, and how. Local storage is the one copy, so tabs agree.

import { identity } from "page/collection";
import { element } from "page/dom";

/** @import { Puzzle } from "page/collection" */

/**
 * What can be noted of a puzzle. Readers' browsers hold these words, so they must not change.
 * - `solved`: it was solved with no help.
 * - `helped`: it was solved after Hint or Answer.
 * - `shown`: Hint or Answer was used in the current attempt.
 * @typedef {"solved" | "helped" | "shown"} Mark
 */

/** @type {(mark: Mark, puzzle: Puzzle) => string} */
const keyOf = (mark, puzzle) => `connect4 ${mark}: ${identity(puzzle)}`;

/** The changes that the browser refused to store. @type {Map<string, boolean>} */
const unstored = new Map();
let isRefused = false;

/** @type {(mark: Mark, puzzle: Puzzle) => boolean} */
function has(mark, puzzle) {
  const key = keyOf(mark, puzzle);
  try {
    return unstored.get(key) ?? localStorage.getItem(key) !== null;
  } catch {
    isRefused = true;
    return false;
  }
}

/** @type {(mark: Mark, puzzle: Puzzle, isSet: boolean) => void} */
function set(mark, puzzle, isSet) {
  const key = keyOf(mark, puzzle);
  try {
    if (isSet) localStorage.setItem(key, "yes");
    else localStorage.removeItem(key);
    unstored.delete(key);
  } catch {
    isRefused = true;
    unstored.set(key, isSet);
  }
  dispatchEvent(new Event("storage"));
}

/** @param {Puzzle} puzzle */
export const isSolved = (puzzle) => has("solved", puzzle);

/** Whether it has been solved, but never without help. @param {Puzzle} puzzle */
export const isHelped = (puzzle) => has("helped", puzzle) && !isSolved(puzzle);

/** Whether its current attempt has used Hint or Answer. @param {Puzzle} puzzle */
export const isShown = (puzzle) => has("shown", puzzle);

/** @param {Puzzle} puzzle */
export function markShown(puzzle) {
  if (!isSolved(puzzle)) set("shown", puzzle, true);
}

/** @param {Puzzle} puzzle */
export const clearShown = (puzzle) => set("shown", puzzle, false);

/** @type {(puzzle: Puzzle, hadHelp: boolean) => void} */
export function markSolved(puzzle, hadHelp) {
  set(hadHelp ? "helped" : "solved", puzzle, true);
  clearShown(puzzle);
}

/**
 * Calls `draw` now, and whenever this tab or another may have changed the progress.
 * @param {() => void} draw
 * @param {AbortSignal} signal
 */
export function watchProgress(draw, signal) {
  addEventListener("storage", draw, { signal });
  // A page that the browser kept for Back has missed the events meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && draw(), { signal });
  draw();
}

/** @param {Puzzle} puzzle */
export function tick(puzzle) {
  if (isSolved(puzzle)) return element("span", { class: "solved" }, "✓ Solved");
  return isHelped(puzzle) && element("span", { class: "helped" }, "◐ With help");
}

/** What to tell the reader, once the browser has refused to keep progress. */
export const storageWarning = () =>
  isRefused &&
  element(
    "span",
    { class: "warning" },
    "This browser cannot store your progress: it will be lost.",
  );
