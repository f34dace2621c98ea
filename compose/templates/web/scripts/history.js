// The only writer of the browser's history, behind a rate limit.
//
// WebKit throws after 100 writes in 10 seconds, and Chromium ignores navigation after 200. So the
// page reads its current entry from memory, and coalesces the writes that exceed its own limit.

/**
 * What Back and a reload must restore, but a copied link must not contain.
 * @typedef {object} State
 * @property {number} [scroll] The vertical scroll offset.
 * @property {string} [focus] The `id` of the focused element.
 * @property {boolean} [isUnaided] Whether the moves of a puzzle were played here, without help.
 * @property {boolean} [wasAnswerShown] Whether this entry has already shown its answer.
 * @property {string} [level] The computer's last level, for a game in which it is not playing.
 */

/** A token bucket: at most 40 + 10,000 / 600 = 57 writes in 10 seconds between navigations. */
const BURST_SIZE = 40;
const REFILL_INTERVAL = 600;

/** @returns {{hash: string, state: State}} */
const readEntry = () => ({ hash: location.hash || "#", state: history.state ?? {} });

let entry = readEntry();
/** `location.href` as of the last read or write. It differs once the browser has navigated. */
let knownUrl = location.href;
/** The write that `entry` is waiting for. @type {"pushState" | "replaceState" | null} */
let pendingWrite = null;
/** The time at which the bucket is full again, on the clock of `performance.now()`. */
let refillTime = 0;
let timer = 0;

function flushWrite() {
  clearTimeout(timer);
  // After a navigation, and before its `hashchange`, a write would go to the wrong entry.
  if (!pendingWrite || location.href !== knownUrl) return;
  refillTime = Math.max(refillTime, performance.now()) + REFILL_INTERVAL;
  try {
    history[pendingWrite](entry.state, "", entry.hash);
    knownUrl = location.href;
    pendingWrite = null;
  } catch {
    // The browser's limit spans navigations, so it can still be exceeded.
    timer = setTimeout(flushWrite, REFILL_INTERVAL);
  }
}

/** @param {"pushState" | "replaceState"} method */
function scheduleWrite(method) {
  if (pendingWrite !== "pushState") pendingWrite = method;
  clearTimeout(timer);
  const delay = refillTime - performance.now() - (BURST_SIZE - 1) * REFILL_INTERVAL;
  if (delay > 0) timer = setTimeout(flushWrite, delay);
  else flushWrite();
}

/** The current address, from its `#`. */
export const getHash = () => entry.hash;

export const getState = () => entry.state;

/** @param {string} hash */
export function replaceHash(hash) {
  if (hash === entry.hash) return;
  entry.hash = hash;
  scheduleWrite("replaceState");
}

/** @param {State} changes */
export function updateState(changes) {
  const state = { ...entry.state, ...changes };
  if (JSON.stringify(state) === JSON.stringify(entry.state)) return;
  entry.state = state;
  scheduleWrite("replaceState");
}

/**
 * Opens the screen for `hash`, even if it is already open. Only `level` carries over.
 * @param {string} hash
 */
export function pushHash(hash) {
  // Back between two entries with the same hash would fire no `hashchange`.
  const method = hash === entry.hash ? "replaceState" : "pushState";
  entry = { hash, state: { level: entry.state.level } };
  scheduleWrite(method);
  dispatchEvent(new Event("routechange"));
}

addEventListener("hashchange", () => {
  entry = readEntry();
  knownUrl = location.href;
  pendingWrite = null;
  refillTime = 0;
  dispatchEvent(new Event("routechange"));
});

// A link leaves the current entry, so a pending write cannot wait.
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a")) flushWrite();
});
