// One press does one thing.

import { hit } from "./page.js";

const DOUBLE_MILLIS = 450;
const DOUBLE_PIXELS = 20;

/** @type {{ control: HTMLElement, event: MouseEvent } | undefined} */
let last;

/**
 * The second half of a double tap, or of a double Enter. Another cell is a move of its own, and on
 * a board that asks for two taps, so is the same one.
 * @param {HTMLElement} control @param {MouseEvent} event
 */
function isRepeat(control, event) {
  if (!last || event.timeStamp - last.event.timeStamp > DOUBLE_MILLIS) return false;
  const isCell = (/** @type {HTMLElement} */ button) => button.matches("[name=cell]");
  if (isCell(control) && isCell(last.control)) return control === last.control && !control.closest("form")?.confirm;
  if (event.detail === 0) return control === last.control;
  return Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < DOUBLE_PIXELS;
}

document.addEventListener(
  "click",
  (event) => {
    const control = hit(event, "#play :is(button, .button), #board button");
    // A form that was typed into has been changed by hand since its last press.
    if (!control || control.hidden || control.closest(".typed")) return;
    if (isRepeat(control, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { control, event };
    }
  },
  { capture: true },
);
