// A puzzle to solve, and its answer played out.

import { Attempt } from "page/attempt";
import { find, getTitle, handle, puzzles } from "page/collection";
import { authors, button, element, fill, linkButton, row, stage, stars } from "page/dom";
import { Engine } from "page/engine";
import { filtersOf, neighbours, puzzleLink } from "page/filters";
import { getState, updateState } from "page/history";
import { href, openLink, replaceLink } from "page/link";
import { clearShown, isShown, isSolved, markShown } from "page/progress";
import { storageWarning, tick, watchProgress } from "page/progress";
import { Replay } from "page/replay";
import { createCopyButton } from "page/share";
import { Table } from "page/table";

/** @import { Puzzle } from "page/collection" */
/** @import { View } from "page/engine" */
/** @import { Link } from "page/link" */

/** Why an attempt will not earn the tick, for each source of help. */
const HELP_NOTICES = {
  shown: "You have seen a hint or the answer.",
  link: "The moves in this link count as help.",
};

/**
 * What both screens have around the board. It follows the reader's progress.
 * @param {Puzzle} puzzle
 * @param {Link} filters
 * @param {AbortSignal} signal
 */
function surroundings(puzzle, filters, signal) {
  const place = element("p", { class: "faint" });
  const [previous, next] = [linkButton("Previous", "#"), linkButton("Next", "#")];
  watchProgress(() => {
    const chapter = puzzle.chapter ? [authors(puzzle.chapter), " · "] : [];
    const number = `${puzzles.indexOf(puzzle) + 1} of ${puzzles.length} · `;
    fill(place, ...chapter, number, stars(puzzle.difficulty), " ", tick(puzzle));
    [previous.href, next.href] = neighbours(puzzle, filters).map(href);
  }, signal);
  const task = element("p", { class: "task" }, puzzle.task);
  const notes = puzzle.notes.flatMap(({ heading, text }) => [
    element("dt", {}, authors(heading)),
    element("dd", {}, authors(text)),
  ]);
  return {
    heading: [place, element("h1", {}, authors(getTitle(puzzle))), task],
    previous,
    next,
    /** The themes and the author's notes, which may give the answer away. */
    notes: element("dl", { class: "notes" }, ...notes),
  };
}

/** What to do first, and what the task's number counts. @param {Puzzle} puzzle */
function instruction({ claim, turn }) {
  const aim = claim.match(/^wins (.+)/)?.[1];
  if (!aim) return `Choose a column for ${turn}.`;
  return `Choose a column. “Win ${aim}” counts your own moves, the winning one included.`;
}

/**
 * @param {Link} link
 * @param {AbortSignal} signal
 */
export async function puzzleScreen(link, signal) {
  const [puzzle, filters] = [find(link.puzzle ?? ""), filtersOf(link)];
  const { board, turn, claim, budget, line } = puzzle;
  /** @type {(engine: Engine, moves?: string) => Promise<View>} */
  const openPuzzle = (engine, moves) =>
    engine.ask("puzzle", { game: { board, turn, moves }, claim, budget, line });
  const engine = new Engine(signal);
  const initialView = await openPuzzle(engine, link.moves);
  const attempt = new Attempt(puzzle, initialView);
  /** @type {Table} */
  const table = new Table(engine, initialView, { onView, onHint }, signal);
  const { heading, previous, next, notes } = surroundings(puzzle, filters, signal);
  const helpBadge = element("p", { class: "helped help-badge" }, "◐ Help used");
  /** The author's hint comes before the engine's, which names the move. */
  let authorsHint = puzzle.hint;

  /** @type {(moves: string) => Link} */
  const getLink = (moves) => ({ ...puzzleLink(puzzle, filters), moves: moves || undefined });

  function updateHelpBadge() {
    const hasHelp = attempt.help !== null || isShown(puzzle);
    helpBadge.hidden = !hasHelp || table.view.isSolved || isSolved(puzzle);
  }

  function onHint() {
    const { moves } = table.view.frame;
    attempt.addHelp();
    if (!authorsHint || moves) return table.showHint((engine) => openPuzzle(engine, moves));
    table.news.say("Hint", authors(authorsHint));
    authorsHint = null;
  }

  /** @param {View} view */
  function announceSolved({ frame }) {
    const result = frame.turn ? "You have held out." : `${frame.status}.`;
    const advice = isSolved(puzzle) ? "" : "Restart and solve it on your own to earn the tick.";
    const text = element("span", {}, result, " ", storageWarning() || advice);
    if (attempt.help) table.news.say("◐ Solved with help", text, "result");
    else table.news.say("✓ Solved", text, "good");
  }

  /** @param {View} view */
  function announceTurn(view) {
    const notice =
      attempt.help &&
      view === initialView &&
      !isSolved(puzzle) &&
      `${HELP_NOTICES[attempt.help]} Restart to try for the tick.`;
    table.news.say("Your move", notice || view.remark || table.lastMove() || instruction(puzzle));
  }

  /** @param {View} view */
  function onView(view) {
    const { frame, ending, isSearching } = view;
    const isRefuted = ending !== null && !view.isSolved;
    attempt.update(view);
    replaceLink(getLink(frame.moves));
    if (view.isSolved) announceSolved(view);
    else if (ending) table.news.say(`✗ ${ending.title}`, ending.text, "bad");
    else if (isSearching) table.news.say("Thinking…", "");
    else announceTurn(view);
    updateHelpBadge();
    table.undo.textContent = isRefuted ? "Retry" : "Undo";
    table.undo.classList.toggle("primary", isRefuted);
    next.classList.toggle("primary", view.isSolved);
    notes.hidden = !view.isSolved;
  }

  table.start();
  watchProgress(updateHelpBadge, signal);
  const answer = linkButton("Answer", href({ answer: handle(puzzle), ...filters }));
  // Opening the screen again also cancels any search in progress.
  const restart = button("Restart", () => {
    clearShown(puzzle);
    openLink(getLink(""));
  });
  const getSharedLink = () => getLink(table.view.isSolved ? "" : table.view.frame.moves);
  const helpRule = element("p", { class: "faint" }, "Hint and Answer count as help until Restart.");
  const parts = {
    heading,
    board: table.board,
    panel: [helpBadge, table.news.node, row(table.undo, table.hint, answer, restart, next)],
    more: [row(previous, createCopyButton(getSharedLink, signal)), helpRule, notes],
    keyboard: table.board,
  };
  return stage(parts, signal);
}

/**
 * @param {Link} link
 * @param {AbortSignal} signal
 */
export async function answerScreen(link, signal) {
  const [puzzle, filters] = [find(link.answer ?? ""), filtersOf(link)];
  const { board, turn, line: moves } = puzzle;
  const frames = await new Engine(signal).ask("replay", { game: { board, turn, moves } });
  // As in the book, a move and its reply share one number.
  const replay = new Replay(frames, (ply) => (ply % 2 === 0 ? ply / 2 + 1 : null), onStep);
  const getLink = () => ({ answer: handle(puzzle), ...filters, at: String(replay.index) });

  /** @param {number} index */
  function onStep(index) {
    const { turn, status } = frames[index];
    const ending = turn ? "That is as far as the puzzle goes." : `${status}.`;
    if (index === 0) replay.news.say("The answer", `It starts with ${frames[1].last}.`);
    else replay.news.say(replay.describe(index), index + 1 < frames.length ? "" : ending);
    replaceLink(getLink());
    if (countsAsHelp) markShown(puzzle);
  }

  // Passing through this history entry again, with Back or Forward, is not help. Using it is.
  let countsAsHelp = !getState().wasAnswerShown;
  updateState({ wasAnswerShown: true });
  replay.moves[0].append("!");
  const initialIndex = replay.placeIn(link);
  if (initialIndex === undefined) replay.play(signal);
  else replay.go(initialIndex);
  countsAsHelp = true;

  const { heading, next, notes } = surroundings(puzzle, filters, signal);
  const tryIt = linkButton("Try it", href(puzzleLink(puzzle, filters)));
  tryIt.onclick = () => markShown(puzzle);
  const panel = [replay.news.node, row(replay.back, replay.forward, tryIt, next)];
  const more = [replay.list, row(createCopyButton(getLink, signal)), notes];
  return stage({ heading, board: replay.board, panel, more, keyboard: replay }, signal);
}
