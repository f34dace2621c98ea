// The front page: the puzzle of the day, and every puzzle, a page at a time.

import { thumbnail } from "page/board";
import { getTitle, puzzleOfTheDay, puzzles } from "page/collection";
import { authors, button, capitalised, element, enable, fill } from "page/dom";
import { linkButton, row, select, stars } from "page/dom";
import { CHOICES, PER_PAGE, filtersOf, matches, puzzleLink } from "page/filters";
import { href, replaceLink, wholeNumber } from "page/link";
import { isHelped, isSolved, storageWarning, tick, watchProgress } from "page/progress";

/** @import { Puzzle } from "page/collection" */
/** @import { Link } from "page/link" */

/** @type {(puzzle: Puzzle, filters: Link) => Node} */
function card(puzzle, filters) {
  const id = `card-${puzzles.indexOf(puzzle)}`;
  const link = element(
    "a",
    { id, class: "card", href: href(puzzleLink(puzzle, filters)) },
    thumbnail(puzzle.board.split("/")),
    element("b", {}, authors(getTitle(puzzle))),
    element("small", {}, puzzle.task),
    element("span", {}, stars(puzzle.difficulty), tick(puzzle)),
  );
  return element("li", {}, link);
}

/** @param {Link} filters */
function puzzleForToday(filters) {
  const puzzle = puzzleOfTheDay();
  const words = element(
    "div",
    {},
    element("h1", {}, "Puzzle of the day"),
    element("h2", {}, puzzle.task),
    element("p", {}, authors(getTitle(puzzle)), " ", stars(puzzle.difficulty), " ", tick(puzzle)),
    linkButton("Solve it", href(puzzleLink(puzzle, filters)), "primary"),
  );
  return [thumbnail(puzzle.board.split("/")), words];
}

function tally() {
  const [solved, helped] = [isSolved, isHelped].map((is) => puzzles.filter(is).length);
  const bar = {
    value: String(solved),
    max: String(puzzles.length),
    "aria-label": "Puzzles solved",
  };
  return [
    element("h2", {}, `Solved ${solved} of ${puzzles.length}`),
    helped > 0 && element("p", { class: "helped" }, `◐ ${helped} more with help`),
    element("progress", bar),
    storageWarning(),
  ];
}

/**
 * @param {Link} link
 * @param {AbortSignal} signal
 */
export function listScreen(link, signal) {
  const filters = filtersOf(link);
  let page = wholeNumber(link, "page", 1) ?? 1;
  const [daily, count] = [element("section", { class: "daily" }), element("div")];
  const cards = element("ul", { class: "cards" });
  const place = element("span", { role: "status" });
  const [previous, next] = [button("Previous", () => turn(-1)), button("Next", () => turn(1))];
  const selects = Object.entries(CHOICES).map(([key, choices]) => {
    const choose = (/** @type {string} */ value) => {
      [filters[key], page] = [value || undefined, 1];
      draw();
    };
    const options = [["", "All"], ...choices];
    return choices.length > 0 && select(capitalised(key), options, filters[key] ?? "", choose);
  });
  const toolbar = element("div", { class: "toolbar" }, count, row(...selects));

  /** @param {number} pages */
  function turn(pages) {
    page += pages;
    draw();
    cards.querySelector("a")?.focus({ preventScroll: true });
    toolbar.scrollIntoView();
  }

  function draw() {
    const listed = puzzles.filter((puzzle) => matches(puzzle, filters));
    const pages = Math.ceil(listed.length / PER_PAGE);
    page = Math.max(1, Math.min(page, pages));
    const shown = listed.slice((page - 1) * PER_PAGE, page * PER_PAGE);
    fill(daily, ...puzzleForToday(filters));
    fill(count, ...tally());
    fill(cards, ...shown.map((puzzle) => card(puzzle, filters)));
    fill(place, pages > 0 ? `Page ${page} of ${pages}` : "No puzzle matches.");
    previous.hidden = next.hidden = pages <= 1;
    enable(previous, page > 1);
    enable(next, page < pages);
    replaceLink({ ...filters, page: page > 1 ? String(page) : undefined });
  }

  watchProgress(draw, signal);
  const pager = element("div", { class: "pager" }, previous, place, next);
  return element("div", {}, daily, toolbar, cards, pager);
}
