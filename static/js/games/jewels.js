// A swipe is a click on one jewel and on its neighbour, sent as one move.

import { CELL, neighbour } from "../keys.js";
import { all, byId, hit } from "../page.js";

const IN_PLAY = `.stage:not(.over) ${CELL}`;

/** @type {{ cell: HTMLElement, x: number, y: number } | null} */
let grip = null;
let hasSwiped = false;

document.addEventListener("pointerdown", (event) => {
  const cell = hit(event, IN_PLAY);
  [grip, hasSwiped] = [cell && { cell, x: event.clientX, y: event.clientY }, false];
  // A touch during a cascade skips to its end.
  const moving = cell ? all("#board > svg, .gauges").flatMap((part) => part.getAnimations({ subtree: true })) : [];
  moving.forEach((motion) => motion.finish());
});

document.addEventListener("pointermove", (event) => {
  if (!grip || !event.buttons) return;
  const [right, down] = [event.clientX - grip.x, event.clientY - grip.y];
  if (Math.hypot(right, down) < grip.cell.offsetWidth * 0.45) return;
  const other = neighbour(grip.cell, Math.abs(right) > Math.abs(down) ? [Math.sign(right), 0] : [0, Math.sign(down)]);
  if (other) {
    const move = `${grip.cell.getAttribute("value")}-${other.getAttribute("value")}`;
    const sender = Object.assign(document.createElement("button"), { name: "move", value: move, hidden: true });
    byId("board")?.append(sender);
    sender.click();
    sender.remove();
  }
  [grip, hasSwiped] = [null, true];
});

// Otherwise Chromium takes a quick swipe for a fling, and swallows the next tap to stop it.
byId("board")?.addEventListener(
  "touchmove",
  (event) => event.touches.length === 1 && event.cancelable && hit(event, IN_PLAY) && event.preventDefault(),
  { passive: false },
);

document.addEventListener(
  "click",
  (event) => event.detail > 0 && hasSwiped && hit(event, CELL) && event.preventDefault(),
);
