// Shows the screen that the address names.

import "page/taps";

import { find, puzzleOfTheDay } from "page/collection";
import { authors, capitalised, element, fill, linkButton } from "page/dom";
import { Refusal } from "page/engine";
import { filtersOf, listLink, puzzleLink } from "page/filters";
import { gameScreen } from "page/game";
import { getState, updateState } from "page/history";
import { currentLink, href } from "page/link";
import { listScreen } from "page/list";
import { answerScreen, puzzleScreen } from "page/puzzle";
import { reviewScreen } from "page/review";

/** @import { Link } from "page/link" */

/** @type {Record<string, (link: Link, signal: AbortSignal) => HTMLElement | Promise<HTMLElement>>} */
const SCREENS = {
  list: listScreen,
  puzzle: puzzleScreen,
  daily: (_, signal) => puzzleScreen(puzzleLink(puzzleOfTheDay(), {}), signal),
  answer: answerScreen,
  game: gameScreen,
  review: reviewScreen,
};
/** The milliseconds after which scrolling is taken to have stopped. */
const REST = 150;

const main = document.getElementsByTagName("main")[0];
const [puzzlesTab, playTab] = document.querySelectorAll("header nav a");
const title = document.title;
/** Aborted when a screen is left, which ends its searches. */
let visit = new AbortController();

/** @param {AbortSignal} signal */
function open(signal) {
  const { screen, link } = currentLink();
  const isGame = screen === "game" || screen === "review";
  puzzlesTab.ariaCurrent = isGame ? null : "true";
  playTab.ariaCurrent = isGame ? "true" : null;
  // From a puzzle, the tab leads back to its place in the list.
  const name = link.puzzle ?? link.answer;
  puzzlesTab.setAttribute("href", href(name ? listLink(find(name), filtersOf(link)) : {}));
  return SCREENS[screen](link, signal);
}

/** @param {unknown} error */
function messageScreen(error) {
  const [heading, text] =
    error instanceof Refusal
      ? ["This link does not work", `${capitalised(error.message)}.`]
      : ["The engine has stopped", `It needs a recent browser, with WebAssembly. ${error}`];
  return element(
    "div",
    { class: "message" },
    element("h1", {}, heading),
    element("p", { role: "alert" }, authors(text)),
    linkButton("See the puzzles", "#", "primary"),
  );
}

/** Shows a screen, at the place where the reader left it. @param {HTMLElement} content */
function show(content) {
  const { scroll, focus = document.activeElement?.id } = getState();
  fill(main, content);
  main.ariaBusy = "false";
  const heading = content.getElementsByTagName("h1")[0];
  document.title = content.querySelector(".daily") ? title : `${heading.textContent} · ${title}`;
  heading.tabIndex = -1;
  // A setting that opened the screen anew keeps the focus, and stays where it is.
  const control = focus && document.getElementById(focus);
  (control || heading).focus({ preventScroll: true });
  scrollTo(0, scroll ?? (control ? scrollY : 0));
}

/**
 * Keeps the reader's place for Back and for a reload. The browser would restore it too soon, before
 * the screen is drawn.
 * @param {AbortSignal} signal
 */
function trackPlace(signal) {
  let timer = 0;
  const save = () => {
    clearTimeout(timer);
    if (!signal.aborted) updateState({ scroll: scrollY, focus: document.activeElement?.id });
  };
  const saveSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(save, REST);
  };
  addEventListener("scroll", saveSoon, { signal });
  addEventListener("click", save, { signal, capture: true });
}

async function route() {
  visit.abort();
  visit = new AbortController();
  main.ariaBusy = "true";
  try {
    show(await open(visit.signal));
    trackPlace(visit.signal);
  } catch (error) {
    show(messageScreen(error));
  }
}

history.scrollRestoration = "manual";
addEventListener("routechange", route);
addEventListener("unhandledrejection", ({ reason }) => {
  visit.abort();
  show(messageScreen(reason));
});
route();
