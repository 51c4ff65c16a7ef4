// Stepping through a game by keyboard, and on a slow link.

import "../earlier.js";
import "../projecting.js";
import { all, byId, hit, onDrawn, onHtmx } from "../page.js";

/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };

/** The step that was last asked for, until it has arrived. @type {number | undefined} */
let wanted;
let wasAnalysing = false;

document.addEventListener("keydown", (event) => {
  const button = byId(KEYS[event.key]);
  if (!button || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || hit(event, "input, select, textarea")) return;
  button.click();
  event.preventDefault();
});

// Within the board the arrow keys go from cell to cell, which someone who has used a mouse does not expect.
document.addEventListener("click", (event) => event.detail > 0 && hit(event, "#board button")?.blur());

// Each press counts from the one before it, whether or not that has been answered.
onHtmx("config:request", ({ sourceElement, request }) => {
  const { field = "", now, last } = byId("steps")?.dataset ?? {};
  const from = wanted ?? Number(now);
  const steps = {
    first: 0,
    previous: Math.max(from - 1, 0),
    next: Math.min(from + 1, Number(last)),
    last: Number(last),
  };
  wanted = steps[/** @type {keyof typeof steps} */ (sourceElement.id)];
  if (wanted !== undefined) request.action = request.action.replace(RegExp(`([?&]${field}=)\\d+`), `$1${wanted}`);
});

onDrawn(() => {
  wanted = undefined;
  if (!wasAnalysing) byId("analysis")?.scrollIntoView({ block: "nearest" });
  wasAnalysing = Boolean(document.querySelector("#analyse[aria-current]"));
  const move = all(".moves [aria-current]")[0];
  move?.closest("ol")?.scrollTo(0, move.offsetTop - 120);
});
