// "Show on the projector" as a switch: while it is on, the projector follows this board.

import { all, hit, onDrawn } from "./page.js";

/** The address of the form that is switched on. */
let followed = "";
let lastSent = "";
/** Positions have to arrive in the order in which they were drawn. */
let sending = Promise.resolve();

/** @param {string} address @param {string} fields */
function send(address, fields) {
  if (address + fields === lastSent) return;
  lastSent = address + fields;
  sending = sending.then(async () => {
    const body = new URLSearchParams(`${fields}&json=1`);
    const response = await fetch(address, { method: "POST", body }).catch(() => undefined);
    if (response?.ok) return;
    // The switch goes off, so that the host sees that the class does not.
    [followed, lastSent] = ["", ""];
    follow();
  });
}

function follow() {
  for (const button of /** @type {HTMLButtonElement[]} */ (all(".showing"))) {
    const isOn = button.form?.action === followed;
    button.setAttribute("aria-pressed", String(isOn));
    const pairs = Array.from(new FormData(button.form ?? undefined), ([name, value]) => [name, String(value)]);
    if (isOn) send(followed, String(new URLSearchParams(pairs)));
  }
}

document.addEventListener("click", (event) => {
  const address = hit(event, ".showing")?.closest("form")?.action;
  if (!address) return;
  event.preventDefault();
  if (event.detail > 1) return;
  if (address === followed) send(address.replace("/show-position", "/hide-position"), "");
  followed = address === followed ? "" : address;
  follow();
});

onDrawn(follow);
