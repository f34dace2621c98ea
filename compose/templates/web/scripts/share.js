// The Copy link button.

import { button, element, fill, pause } from "page/dom";
import { href } from "page/link";

/** @import { Link } from "page/link" */

/** The milliseconds for which the button's label confirms the copy. */
const CONFIRMATION_DURATION = 3000;

/**
 * The button confirms in its own label, so that the verdict on a move stays visible.
 * @param {() => Link} getLink
 * @param {AbortSignal} signal
 */
export function createCopyButton(getLink, signal) {
  const field = element("input", { readonly: "", "aria-label": "Link to copy" });
  const copyButton = button("Copy link", async () => {
    // The progress filter describes the sender, and would mean something else to the recipient.
    const url = new URL(href({ ...getLink(), progress: undefined }), location.href).href;
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      // The clipboard needs HTTPS and permission, and the address bar may contain the solution.
      field.value = url;
      copyButton.after(field);
      field.focus();
      field.select();
      return;
    }
    fill(copyButton, "Copied");
    await pause(CONFIRMATION_DURATION, signal);
    fill(copyButton, "Copy link");
  });
  field.onblur = () => field.remove();
  copyButton.ariaLive = "polite";
  return copyButton;
}
