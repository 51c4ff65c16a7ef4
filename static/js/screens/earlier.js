// On a board without a table, each request replaces the one before it, and so carries that one's presses along.

import * as page from "../page.js";

/** The presses since the board was last drawn. @type {string[]} */
let unanswered = [];

page.onHtmx("config:request", ({ request }, event) => {
  if (request.form?.id !== "board" || event.defaultPrevented) return;
  const { body } = request;
  if (unanswered.length) body.set("earlier", [body.get("earlier") ?? "", ...unanswered].join(" ").trim());
  if (body.has("cell")) unanswered.push([body.get("cell"), body.get("piece")].filter(Boolean).join(":"));
  page.byId("actions")?.classList.add("stale");
});

page.onDrawn(() => {
  unanswered = [];
  page.byId("actions")?.classList.remove("stale");
  document.dispatchEvent(new Event("parlour:answered"));
});
