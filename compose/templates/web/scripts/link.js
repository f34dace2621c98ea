// The address holds the state of each screen: keys and values after the `#`, as in `#game&moves=ddc`.

import { Refusal } from "page/engine";
import { getHash, pushHash, replaceHash } from "page/history";

/** @typedef {Record<string, string | undefined>} Link */

const FILTERS = ["chapter", "difficulty", "progress"];
const GAME = ["board", "size", "first", "moves", "yellow", "red"];
/** The keys that each screen takes, beside its own name. @type {Record<string, string[]>} */
const SCREENS = {
  puzzle: [...FILTERS, "moves"],
  answer: [...FILTERS, "at"],
  daily: [],
  review: [...GAME, "at"],
  game: [...GAME, "outcomes"],
  list: [...FILTERS, "page"],
};
/** The keys that have no value. */
const FLAGS = ["daily", "review", "game", "list", "outcomes"];

/** @param {Link} link Keys whose value is `undefined` are left out. */
export function href(link) {
  const parts = Object.entries(link).flatMap(([key, value]) => {
    if (value === undefined) return [];
    return value ? `${key}=${encodeURIComponent(value).replaceAll("%2F", "/")}` : key;
  });
  return `#${parts.join("&")}`;
}

/** @type {(link: Link, key: string, cause: string) => Refusal} */
export const badValue = (link, key, cause) =>
  new Refusal(`“${link[key] ? `${key}=${link[key]}` : key}”: ${cause}`);

/** The screen that the address names, and its link. Nothing in the address is passed over. */
export function currentLink() {
  const entries = [...new URLSearchParams(getHash().slice(1))];
  /** @type {Link} */
  const link = Object.fromEntries(entries);
  const screen =
    Object.keys(SCREENS).find((name) => name in link) ??
    (GAME.some((key) => key in link) ? "game" : "list");
  for (const [key, value] of entries) {
    const refuse = (/** @type {string} */ cause) => badValue({ [key]: value }, key, cause);
    if (![screen, ...SCREENS[screen]].includes(key)) throw refuse("that means nothing here");
    if (value !== link[key]) throw refuse(`the link also has “${key}=${link[key]}”`);
    if (value && FLAGS.includes(key)) {
      const example = SCREENS[key]?.includes("moves") ? `. Give moves as “#${key}&moves=ddec”` : "";
      throw refuse(`“${key}” takes no value${example}`);
    }
  }
  return { screen, link };
}

/** @type {(link: Link, key: string, least: number, most?: number) => number | undefined} */
export function wholeNumber(link, key, least, most = Infinity) {
  const text = link[key];
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && least <= Number(text) && Number(text) <= most) return Number(text);
  const range = most < Infinity ? `${least} to ${most}` : least;
  throw badValue(link, key, `that must be a whole number from ${range}`);
}

/** Opens the screen for `link`, even if it is already open. @param {Link} link */
export const openLink = (link) => pushHash(href(link));

/** Sets the address to what the open screen now shows. @param {Link} link */
export const replaceLink = (link) => replaceHash(href(link));
