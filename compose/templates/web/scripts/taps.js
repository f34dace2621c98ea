// Cancels the second half of a double tap before any control receives it.
//
// The listeners are on the window, in the capture phase, because the first half may open another
// screen, with a different control under the finger.

/** The maximum interval between the two halves, in milliseconds. */
const MAX_INTERVAL = 500;
/** The maximum distance between the two halves, in CSS pixels. */
const MAX_DISTANCE = 24;

/** The last accepted click. @type {{event: MouseEvent, control: Element} | undefined} */
let firstTap;

/**
 * @param {MouseEvent} event
 * @param {Element} control
 */
function isSecondTap(event, control) {
  if (!firstTap || event.timeStamp - firstTap.event.timeStamp >= MAX_INTERVAL) return false;
  const isSameControl = control === firstTap.control;
  // Repeated taps are the intended use of the buttons that step through a line of moves.
  if (isSameControl && control.hasAttribute("data-repeatable")) return false;
  // A click from a keyboard or a screen reader has no coordinates.
  if (event.detail === 0) return isSameControl;
  const { clientX, clientY } = firstTap.event;
  return Math.hypot(event.clientX - clientX, event.clientY - clientY) <= MAX_DISTANCE;
}

/** @param {MouseEvent} event */
function filterTap(event) {
  const control = event.target instanceof Element && event.target.closest("a, button, select");
  if (!control) return;
  if (isSecondTap(event, control)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click") {
    firstTap = { event, control };
  }
}

// A select box opens, and a control takes the focus, on `mousedown`.
addEventListener("mousedown", filterTap, { capture: true });
addEventListener("click", filterTap, { capture: true });

/** The milliseconds until a tap is accepted at any location. */
export function getTapDelay() {
  return firstTap ? Math.max(0, firstTap.event.timeStamp + MAX_INTERVAL - performance.now()) : 0;
}
