// A whole game, against a friend or the computer.

import { button, capitalised, element, enable, pause, row, select, stage } from "page/dom";
import { Engine, Errand } from "page/engine";
import { getState, updateState } from "page/history";
import { openLink, replaceLink } from "page/link";
import { createCopyButton } from "page/share";
import { Table } from "page/table";

/** @import { View } from "page/engine" */
/** @import { Link } from "page/link" */

const LEVELS = ["easy", "medium", "hard", "perfect"];
const SIZES = ["5x4", "6x5", "7x6", "8x7", "9x7", "10x10"];
/** The choices of "You play". Each value is the reader's side, and then the side that starts. */
const SIDES = [
  ["yellow yellow", "Yellow, and you start"],
  ["red yellow", "Red, and the computer starts"],
  ["red red", "Red, and you start"],
  ["yellow red", "Yellow, and the computer starts"],
  ["both yellow", "Both sides, and yellow starts"],
  ["both red", "Both sides, and red starts"],
];
/** The milliseconds for which a move is on show before another computer's move. */
const BEAT = 600;

/**
 * @param {() => Link} link The game as it stands.
 * @param {View} view
 */
function settings(link, { frame: { rows }, first }) {
  const players = ["yellow", "red"].map((colour) => link()[colour]?.toLowerCase());
  const people = ["yellow", "red"].filter((_, index) => players[index] === "human");
  const own = people.length > 1 ? "both" : (people[0] ?? "neither");
  const level = players.find((player) => player !== "human") ?? getState().level ?? "medium";
  updateState({ level });
  const size = `${rows[0].length}x${rows.length}`;

  /** @type {(own: string, level: string) => Link} */
  function seated(own, level) {
    const seat = (/** @type {string} */ colour) =>
      [colour, "both"].includes(own) ? "human" : level;
    return { ...link(), yellow: seat("yellow"), red: seat("red") };
  }
  /** @type {(size: string, first: string) => Link} */
  const emptyBoard = (size, first) => ({
    size: size === "7x6" ? undefined : size,
    first: first === "red" ? first : undefined,
    board: undefined,
    moves: undefined,
  });
  /** The game goes on, unless the other side is to have started it. @param {string} choice */
  function changeSides(choice) {
    const [own, starter] = choice.split(" ");
    openLink({ ...seated(own, level), ...(starter === first ? {} : emptyBoard(size, starter)) });
  }

  // Only a link sets two computers playing.
  const sides = own === "neither" ? [...SIDES, [`neither ${first}`, "Neither side"]] : SIDES;
  const levels = LEVELS.map((level) => [level, capitalised(level)]);
  const sizes = [...new Set([...SIZES, size])].map((size) => [size, size.replace("x", " × ")]);
  return [
    select("You play", sides, `${own} ${first}`, changeSides),
    row(
      own !== "both" && select("Computer", levels, level, (level) => openLink(seated(own, level))),
      select("Size", sizes, size, (size) => openLink({ ...link(), ...emptyBoard(size, first) })),
    ),
  ];
}

/**
 * @param {Link} opened
 * @param {AbortSignal} signal
 */
export async function gameScreen(opened, signal) {
  // In a link to a position, the computer moves only if it is asked to.
  const { yellow = "human", red = opened.moves || opened.board ? "human" : "medium" } = opened;
  const seed = Math.floor(Math.random() * 2 ** 32);
  /** @type {(engine: Engine, game: Link) => Promise<View>} */
  const open = (engine, game) => engine.ask("game", { game, yellow, red, seed });
  const onHint = () => table.showHint((engine) => open(engine, link()));
  const engine = new Engine(signal);
  /** @type {Table} */
  const table = new Table(engine, await open(engine, opened), { onView, onHint }, signal);

  let showsOutcomes = "outcomes" in opened;
  /** @type {() => Link} */
  const link = () => ({
    game: "",
    ...opened,
    yellow,
    red,
    moves: table.view.frame.moves || undefined,
    outcomes: showsOutcomes ? "" : undefined,
  });
  const restart = button("Restart", () => openLink({ ...link(), moves: undefined }));
  const review = button("Review", () =>
    openLink({ review: "", ...link(), game: undefined, outcomes: undefined }),
  );
  const outcomes = button("Outcomes", () => {
    showsOutcomes = !showsOutcomes;
    replaceLink(link());
    analyse();
  });
  const legend = element(
    "p",
    { class: "faint" },
    "With best play, W3 wins with the mover’s third move, L3 loses to the opponent’s third, " +
      "and D draws. ? is out of reach.",
  );
  const analysis = new Errand(signal);

  /** Puts each column's outcome below it, or clears them. */
  async function analyse() {
    const { board, view } = table;
    const isWanted = showsOutcomes && !view.isSearching;
    analysis.cancel();
    outcomes.ariaPressed = String(showsOutcomes);
    legend.hidden = !showsOutcomes;
    board.node.classList.toggle("analysed", showsOutcomes);
    const pending = { outcome: "", short: "…", words: "outcome to come" };
    for (const column of view.frame.legal) board.forecast(column, isWanted ? pending : null);
    if (!isWanted) return;
    const engine = analysis.start();
    for (const column of view.frame.legal) {
      board.forecast(column, await engine.ask("forecast", { game: link(), column }));
    }
  }

  /** @param {View} view */
  async function onView({ frame, ending, isSearching, remark }) {
    replaceLink(link());
    enable(review, frame.moves !== "");
    restart.classList.toggle("primary", ending !== null);
    analyse();
    const title = `${capitalised(frame.turn ?? "")} ${isSearching ? "is thinking…" : "to move"}`;
    if (ending) table.news.say(ending.title, ending.text, "result");
    else table.news.say(title, `${table.lastMove()} ${remark ?? ""}`.trim() || "Choose a column.");
    if (isSearching && yellow !== "human" && red !== "human") await pause(BEAT, signal);
  }

  table.start();
  const parts = {
    heading: [element("h1", {}, "Four in a row")],
    board: table.board,
    panel: [table.news.node, row(table.undo, table.hint, review, restart)],
    more: [row(outcomes, createCopyButton(link, signal)), legend, ...settings(link, table.view)],
    keyboard: table.board,
  };
  return stage(parts, signal);
}
