// On a board without a table, each request replaces the one before it, and so carries that one's presses along.

import { byId, onDrawn, onHtmx } from "./page.js";

/** The presses since the board was last drawn. @type {string[]} */
let unanswered = [];

onHtmx("config:request", ({ request }, event) => {
  if (request.form?.id !== "board" || event.defaultPrevented) return;
  const { body } = request;
  if (unanswered.length) body.set("earlier", [body.get("earlier") ?? "", ...unanswered].join(" ").trim());
  const pressed = body.get("cell") ?? body.get("board");
  if (pressed) unanswered.push([pressed, body.get("piece")].filter(Boolean).join(":"));
  byId("actions")?.classList.add("stale");
});

onDrawn(() => {
  unanswered = [];
  byId("actions")?.classList.remove("stale");
  document.dispatchEvent(new Event("parlour:answered"));
});
