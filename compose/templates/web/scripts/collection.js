// The exported puzzles.

import { embedded } from "page/dom";
import { Refusal } from "page/engine";

/**
 * @typedef {object} Puzzle
 * @property {string} name Unique in the collection.
 * @property {boolean} isNamed `false` if `name` is a default, such as `puzzle 3`.
 * @property {string} task
 * @property {number} difficulty
 * @property {string | null} chapter
 * @property {string | null} hint
 * @property {{heading: string, text: string}[]} notes
 * @property {string} board The rows from the top, with `/` between them.
 * @property {string} turn The side to move.
 * @property {string} claim
 * @property {number} budget
 * @property {string} line
 */

/** @type {Puzzle[]} */
export const puzzles = JSON.parse(embedded("puzzles"));

/** The same for every reader on one date. A prime stride visits them all before any comes again. */
export function puzzleOfTheDay() {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
  return puzzles[(day * 2_654_435_761) % puzzles.length];
}

/** What a puzzle is, whatever its name or its place in the list. @param {Puzzle} puzzle */
export const identity = ({ board, turn, claim }) => `${board} ${turn} ${claim}`;

/** The identity as a link has it. @param {Puzzle} puzzle */
const slug = (puzzle) => identity(puzzle).replaceAll(" ", "-");

/**
 * What a link calls a puzzle. A default name, such as `puzzle 3`, would change with the order.
 * @param {Puzzle} puzzle
 */
export const handle = (puzzle) => (puzzle.isNamed ? puzzle.name : slug(puzzle));

/**
 * The name to display. A default name has the puzzle's index in its file, which chapters reorder.
 * @param {Puzzle} puzzle
 */
export const getTitle = (puzzle) =>
  puzzle.isNamed ? puzzle.name : `puzzle ${puzzles.indexOf(puzzle) + 1}`;

/** @param {string} name A puzzle's name or its handle. */
export function find(name) {
  const puzzle =
    puzzles.find((puzzle) => puzzle.name === name) ??
    puzzles.find((puzzle) => slug(puzzle) === name);
  if (!puzzle) throw new Refusal(`there is no puzzle called “${name}”`);
  return puzzle;
}
