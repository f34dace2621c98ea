// Where a game turned: its course as a chart, and each move that is a mistake or may be one.

import { button, element, fill, row, stage } from "page/dom";
import { Engine } from "page/engine";
import { openLink, replaceLink } from "page/link";
import { Replay } from "page/replay";
import { createCopyButton } from "page/share";

/** @import { Judgement } from "page/engine" */

/**
 * @param {import("page/link").Link} link
 * @param {AbortSignal} signal
 */
export async function reviewScreen(link, signal) {
  const engine = new Engine(signal);
  const frames = await engine.ask("review", { game: link });
  const count = frames.length - 1;
  /** By the move's number. They arrive from the last back. @type {Map<number, Judgement>} */
  const judgements = new Map();
  const summary = element("p", { class: "summary" });
  const turningPoints = element("div", { class: "turning-points" });
  // Every move has its own number, as in the turning points and in the link's `at`.
  const replay = new Replay(frames, (ply) => ply + 1, onStep);
  const { news } = replay;
  const getLink = () => ({ ...link, at: replay.index < count ? String(replay.index) : undefined });
  const bars = replay.moves.map((_, ply) => element("i", { style: `grid-column: ${ply + 2}` }));
  const legend = ["Yellow wins", "Draw", "Red wins"].map((words) => element("span", {}, words));
  const chart = element("div", { class: "chart", "aria-hidden": "true" }, ...legend, ...bars);
  const caption = element(
    "p",
    { class: "faint", hidden: "" },
    "Hatched moves could not be judged.",
  );

  /** @param {number} index */
  function onStep(index) {
    explain(index);
    replaceLink(getLink());
  }

  /** @param {number} index */
  function explain(index) {
    if (index === 0) return news.say("The start", `${frames[0].status}.`);
    const [title, judgement] = [replay.describe(index), judgements.get(index)];
    if (!judgement) return news.say(title, "Thinking…");
    const { after, best, isMistake, why } = judgement;
    const value = after ? `With best play, that ${after}.` : "Its outcome is out of reach.";
    if (!why) return news.say(title, value);
    news.say(`${title}: ${isMistake ? "a mistake" : "it may be a mistake"}`, why, "bad");
    replay.board.point(best);
  }

  /** @param {Judgement} judgement */
  function add(judgement) {
    const { number, course, isMistake, headline } = judgement;
    judgements.set(number, judgement);
    bars[number - 1].className = course;
    if (course === "unknown") caption.hidden = false;
    if (headline) {
      replay.moves[number - 1].className = "mistake";
      replay.moves[number - 1].append(isMistake ? "?" : "?!");
      turningPoints.prepend(button(headline, () => replay.revealMove(number)));
    }
    if (number === replay.index) explain(number);
  }

  async function judgeAll() {
    while (judgements.size < count) {
      fill(summary, `Thinking: ${judgements.size} of ${count} moves are judged…`);
      add(await engine.ask("judge"));
    }
    const doubts = [...judgements.values()].filter(({ why, isMistake }) => why && !isMistake);
    const verb = doubts.length === 1 ? "may be a mistake" : "may be mistakes";
    const whole = judgements.get(1)?.summary ?? "There is no move to review.";
    fill(summary, whole, doubts.length > 0 && ` Of those, ${doubts.length} ${verb}.`);
  }

  const playOn = button("Play from here", () => {
    const moves = frames[replay.index].moves || undefined;
    openLink({ game: "", ...link, review: undefined, at: undefined, moves });
  });
  replay.go(replay.placeIn(link) ?? count);
  judgeAll();
  const parts = {
    heading: [element("h1", {}, "Review"), summary],
    board: replay.board,
    panel: [news.node, row(replay.back, replay.forward)],
    more: [
      chart,
      caption,
      replay.list,
      turningPoints,
      row(playOn, createCopyButton(getLink, signal)),
    ],
    keyboard: replay,
  };
  return stage(parts, signal);
}
