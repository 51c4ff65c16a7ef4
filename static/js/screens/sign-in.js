// Gathers the pictures on the page, so that only the last tap waits for the server.

import { all, byId, hit } from "../page.js";

const places = all("#tapped > *");
let pin = "";

function show() {
  // The refusal was of the last try. It keeps its room, so that no picture moves under a finger.
  byId("status")?.classList.toggle("past", pin !== "");
  places.forEach((place, index) => {
    place.classList.toggle("done", index < pin.length);
    place.firstElementChild?.toggleAttribute("hidden", index !== pin.length);
  });
  for (const key of all("#keypad button")) key.setAttribute("aria-disabled", String(pin.includes(key.dataset.digit ?? "")));
}

document.addEventListener("click", (event) => {
  if (hit(event, "#afresh")) {
    event.preventDefault();
    pin = "";
  }
  const key = hit(event, "#keypad button");
  if (key instanceof HTMLButtonElement) {
    const digit = key.dataset.digit ?? "";
    const counts = pin.length < places.length && !pin.includes(digit);
    if (counts) pin += digit;
    if (counts && pin.length === places.length) key.value = pin;
    else event.preventDefault();
  }
  show();
});

// A page that Back brings out of the browser's memory must not hold the last person's pictures.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
