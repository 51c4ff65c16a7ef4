// Clocks tick between the server's answers. Only the server's time decides anything.

import { all, byId, onDrawn, ownDigits } from "./page.js";

const LOW_SECONDS = 10;

/** When each running clock reaches zero, by a clock that goes on while the device sleeps. @type {Map<HTMLElement, number>} */
let ends = new Map();

function tick() {
  let isOwnLow = false;
  for (const [clock, end] of ends) {
    const seconds = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(
      seconds < 3600 ? 1 : 0,
    );
    const digits = ownDigits(parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":"));
    if (clock.textContent !== digits) clock.textContent = digits;
    if (clock.classList.toggle("low", seconds <= LOW_SECONDS)) isOwnLow ||= "warns" in clock.dataset;
  }
  const spoken = byId("warning");
  const warning = (isOwnLow && spoken?.dataset.text) || "";
  if (spoken && spoken.textContent !== warning) spoken.textContent = warning;
}

// The figure is taken off each clock, so that only a newly drawn one is set again.
onDrawn(() => {
  ends = new Map([...ends].filter(([clock]) => clock.isConnected && clock.dataset.millis === ""));
  for (const clock of all('[data-millis]:not([data-millis=""])')) {
    ends.set(clock, Date.now() + Number(clock.dataset.millis));
    clock.dataset.millis = "";
  }
  tick();
});
setInterval(tick, 200);
