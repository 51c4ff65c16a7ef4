// Dragging a piece is a click on its square and another on the square where it is dropped.

import { all, hit } from "../page.js";

const SVG = "http://www.w3.org/2000/svg";

/** @type {{ cell: HTMLElement, ghost?: SVGElement, piece?: HTMLElement, isDropped?: boolean } | null} */
let grip = null;
let hasDragged = false;

/** @param {number} x @param {number} y @param {Element} element */
function isOver(x, y, element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return left < x && x < right && top < y && y < bottom;
}

/** The topmost picture on a square is its piece. @param {HTMLElement} cell */
function lift(cell) {
  const { x, y, width } = cell.getBoundingClientRect();
  const piece = all("#board > svg use:not(.leaving)")
    .filter((use) => isOver(x + width / 2, y + width / 2, use))
    .pop();
  const ghost = document.createElementNS(SVG, "svg");
  ghost.id = "dragged";
  ghost.setAttribute("viewBox", "0 0 100 100");
  ghost.setAttribute("width", String(width * 1.3));
  ghost.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", piece?.getAttribute("href") ?? "");
  piece?.style.setProperty("opacity", "0.3");
  if (!cell.matches(".selected")) cell.click();
  return { cell, piece, ghost: document.body.appendChild(ghost) };
}

function letGo() {
  grip?.ghost?.remove();
  grip?.piece?.style.removeProperty("opacity");
  grip = null;
}

document.addEventListener("pointerdown", (event) => {
  letGo();
  const cell = event.button === 0 ? hit(event, "#board .playable[data-taken]") : null;
  grip = cell && { cell };
  hasDragged = false;
});

document.addEventListener("pointermove", ({ clientX, clientY }) => {
  if (!grip || grip.isDropped || (!grip.ghost && isOver(clientX, clientY, grip.cell))) return;
  if (!grip.ghost) grip = lift(grip.cell);
  const half = grip.cell.offsetWidth * 0.65;
  grip.ghost?.style.setProperty("inset", `${clientY - half}px auto auto ${clientX - half}px`);
  hasDragged = true;
});

document.addEventListener("pointerup", ({ clientX, clientY }) => {
  const target = grip?.ghost && all("#board .cells button").find((cell) => isOver(clientX, clientY, cell));
  if (!grip || !target || target === grip.cell) return letGo();
  // On a slow link, a piece that jumped back would look refused. So it stays where it was put until the answer.
  const { x, y, width } = target.getBoundingClientRect();
  grip.ghost?.setAttribute("width", String(width));
  grip.ghost?.style.setProperty("inset", `${y}px auto auto ${x}px`);
  grip.isDropped = true;
  target.click();
});

document.addEventListener("parlour:answered", () => grip?.isDropped && letGo());
addEventListener("scroll", () => grip?.isDropped && letGo());

document.addEventListener("pointercancel", letGo);

// A drag that ends where it began would also count as a click there, and put the piece down.
document.addEventListener(
  "click",
  (event) => event.detail > 0 && hasDragged && hit(event, "#board") && event.preventDefault(),
);
