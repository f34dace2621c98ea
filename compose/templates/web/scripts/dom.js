// Small pieces of the document. Text only ever enters it as text nodes and attributes.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  fill(node, ...children);
  return node;
}

/**
 * Replaces what is in `node`, leaving out children that are absent.
 * @param {Element} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...children.flatMap((child) => child || []));
}

/** An author's words, which may run right to left. @param {string} text */
export const authors = (text) => element("bdi", {}, text);

/** @param {Child[]} children */
export const row = (...children) => element("div", { class: "row" }, ...children);

/**
 * @param {string} label
 * @param {() => unknown} action
 */
export function button(label, action, style = "") {
  const node = element("button", { class: `button ${style}` }, label);
  node.onclick = () => node.ariaDisabled === "true" || action();
  return node;
}

/**
 * @param {string} label
 * @param {string} href
 */
export const linkButton = (label, href, style = "") =>
  element("a", { class: `button ${style}`, href }, label);

/**
 * Unlike `disabled`, this lets a control keep the focus.
 * @param {Element} control
 * @param {boolean} isEnabled
 */
export function enable(control, isEnabled) {
  control.ariaDisabled = String(!isEnabled);
}

/**
 * @param {string} label
 * @param {string[][]} options Each one's value and words.
 * @param {string} value
 * @param {(value: string) => void} onChange
 */
export function select(label, options, value, onChange) {
  const choices = options.map(([value, words]) => element("option", { value }, words));
  const node = element("select", { id: label, "aria-label": label }, ...choices);
  node.value = value;
  node.onchange = () => onChange(node.value);
  return element("label", {}, label, node);
}

/** @param {number} difficulty */
export function stars(difficulty) {
  const attributes = { class: "stars", role: "img", "aria-label": `Difficulty ${difficulty} of 5` };
  return element("span", attributes, "★".repeat(difficulty).padEnd(5, "☆"));
}

/** A box whose every change a screen reader speaks. */
export class News {
  node = element("p", { class: "news", role: "status" });

  /**
   * @param {string} title
   * @param {Child} text
   * @param {"" | "good" | "bad" | "result"} tone
   */
  say(title, text, tone = "") {
    this.node.className = `news ${tone}`;
    fill(this.node, element("b", {}, title), " ", text);
  }
}

/**
 * A board, with words and buttons beside it or, on an upright phone, above and below it.
 * @param {object} parts
 * @param {Child[]} parts.heading
 * @param {import("page/board").Board} parts.board It shrinks to keep `panel` in sight.
 * @param {Child[]} parts.panel
 * @param {Child[]} parts.more What a small screen may scroll to.
 * @param {{keys: string, press(event: KeyboardEvent): boolean}} parts.keyboard
 * @param {AbortSignal} signal
 */
export function stage({ heading, board, panel, more, keyboard }, signal) {
  /** Handles keyboard input wherever the focus is, except in a form field. */
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const isInField = event.target instanceof Element && event.target.matches("select, input");
    if (isInField || event.altKey || event.ctrlKey || event.metaKey) return;
    if (keyboard.press(event)) event.preventDefault();
  };
  addEventListener("keydown", onKey, { signal });
  const keys = element("p", { class: "faint" }, `Keys: ${keyboard.keys}`);
  return element(
    "div",
    { class: "stage", style: `--shape: ${board.shape}` },
    element(
      "div",
      { class: "in-sight" },
      element("div", { class: "heading" }, ...heading),
      element("div", { class: "well" }, board.node),
      element("div", { class: "panel" }, ...panel),
    ),
    element("div", { class: "more" }, ...more, keys),
  );
}

/** The text of an element that the export filled. @param {string} id */
export const embedded = (id) => document.getElementById(id)?.textContent ?? "";

/** @param {string} words */
export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/**
 * Waits, and never ends if the screen is left meanwhile.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export const pause = (milliseconds, signal) =>
  new Promise((resolve) => setTimeout(() => signal.aborted || resolve(), milliseconds));
