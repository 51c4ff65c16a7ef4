// The board is one tab stop, and the arrow keys move within it.

import { all, byId, hit, onDrawn } from "./page.js";

export const CELL = "#board .cells button";
const OFFERED = `${CELL}[class], .open ~ .cells button:not([data-taken])`;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Element | null} */
let focused = null;

/** @param {string} selector */
const middleOf = (selector) => all(selector).find((_, index, { length }) => index === length >> 1);

/** @param {HTMLElement} [chosen] */
function setTabStop(chosen) {
  const before = all(`${CELL}[tabindex="0"]`)[0];
  const stop = chosen ?? before ?? middleOf(OFFERED) ?? all(CELL)[0];
  for (const cell of all(`${CELL}:not([tabindex])`)) cell.tabIndex = -1;
  if (before && before !== stop) before.tabIndex = -1;
  if (stop) stop.tabIndex = 0;
  return stop;
}

/**
 * Rows are centred, so where they differ in length two cells lie equally near. Going up and down
 * then takes the left and the right one by turns, which keeps to a column.
 * @param {HTMLElement} cell @param {[number, number]} direction
 */
export function neighbour(cell, [right, down]) {
  const rows = all("#board .cells > div");
  const row = rows.findIndex((row) => row.contains(cell));
  const [here, there] = [row, row + down].map((index) => Array.from(rows[index]?.children ?? []));
  const exact = here.indexOf(cell) + right + (there.length - here.length) / 2;
  const index = row % 2 ? Math.ceil(exact) : Math.floor(exact);
  // A board may leave gaps between its buttons. Sideways they are jumped, and otherwise the nearest button is taken.
  const distance = (/** @type {Element} */ other) => there.indexOf(other) - index;
  const buttons = there.filter((other) => other.matches("button") && distance(other) * right >= 0);
  buttons.sort((one, other) => Math.abs(distance(one)) - Math.abs(distance(other)));
  return /** @type {HTMLElement | undefined} */ (buttons[0]);
}

document.addEventListener("keydown", (event) => {
  const cell = hit(event, CELL);
  if (!cell || !ARROWS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  neighbour(cell, ARROWS[event.key])?.focus();
  event.preventDefault();
});

document.addEventListener("focusin", (event) => {
  const cell = hit(event, CELL);
  if (cell) setTabStop(cell);
  focused = hit(event, "#play *");
});

// The keyboard keeps its place when the button that had it, such as Join, has gone.
onDrawn(() => {
  const stop = setTabStop();
  // A finished board has no buttons, and may still have to be scrolled.
  if (byId("stage")?.matches(".over")) byId("frame")?.setAttribute("tabindex", "0");
  else if (stop) byId("frame")?.removeAttribute("tabindex");
  if (!focused || focused.isConnected || document.activeElement !== document.body) return;
  (byId("cover") ?? stop ?? byId("frame"))?.focus({ preventScroll: true });
});
