// Which puzzles the reader has chosen to see. The list and Next both keep to that choice.

import { handle, puzzles } from "page/collection";
import { badValue } from "page/link";
import { isHelped, isSolved } from "page/progress";

/** @import { Puzzle } from "page/collection" */
/** @import { Link } from "page/link" */

export const PER_PAGE = 30;

/** Each filter's choices: a value for the link, and words. @type {Record<string, string[][]>} */
export const CHOICES = {
  chapter: [...new Set(puzzles.flatMap(({ chapter }) => chapter ?? []))].map((name) => [
    name,
    name,
  ]),
  difficulty: [1, 2, 3, 4, 5].map((level) => [String(level), `${level} of 5`]),
  progress: [
    ["unsolved", "Unsolved"],
    ["helped", "With help"],
    ["solved", "Solved"],
  ],
};

/** @type {Record<string, (puzzle: Puzzle) => boolean>} */
const PROGRESS = { unsolved: (puzzle) => !isSolved(puzzle), helped: isHelped, solved: isSolved };

/** The filters that a link sets, and nothing else of it. @type {(link: Link) => Link} */
export function filtersOf(link) {
  const filters = Object.entries(CHOICES).map(([key, choices]) => {
    // In a link, as in a puzzle file, an integer stands for the chapter with that number.
    const isChapterNumber = key === "chapter" && /^[+-]?\d+$/.test(link[key] ?? "");
    const value = isChapterNumber ? `Chapter ${Number(link[key])}` : link[key] || undefined;
    if (value && !choices.some(([choice]) => choice === value)) {
      throw badValue(link, key, `the list has no such ${key}`);
    }
    return [key, value];
  });
  return Object.fromEntries(filters);
}

/** @type {(puzzle: Puzzle, filters: Link) => boolean} */
export const matches = (puzzle, { chapter, difficulty, progress }) =>
  (!chapter || chapter === puzzle.chapter) &&
  (!difficulty || difficulty === String(puzzle.difficulty)) &&
  (!progress || PROGRESS[progress](puzzle));

/** @type {(puzzle: Puzzle, filters: Link) => Link} */
export const puzzleLink = (puzzle, filters) => ({ puzzle: handle(puzzle), ...filters });

/** The page of the list where a puzzle stands. @type {(puzzle: Puzzle, filters: Link) => Link} */
export function listLink(puzzle, filters) {
  const before = puzzles.slice(0, puzzles.indexOf(puzzle));
  const page = Math.floor(before.filter((other) => matches(other, filters)).length / PER_PAGE) + 1;
  return { ...filters, page: page > 1 ? String(page) : undefined };
}

/**
 * Where Previous and Next lead: to the nearest puzzles that match, going round at the ends, or to
 * the list if there is none. Next passes over solved puzzles, unless those are what is listed.
 * @param {Puzzle} puzzle
 * @param {Link} filters
 */
export function neighbours(puzzle, filters) {
  const index = puzzles.indexOf(puzzle);
  const round = [...puzzles.slice(index + 1), ...puzzles.slice(0, index)];
  const others = round.filter((other) => matches(other, filters));
  const next = others.find((other) => filters.progress === "solved" || !isSolved(other));
  return [others.at(-1), next].map((other) => (other ? puzzleLink(other, filters) : filters));
}
