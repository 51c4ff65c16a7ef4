// An embed has no cookie. It keeps its game in the tab's storage, where the browser allows that.

import { byId, onDrawn } from "../page.js";

const START = "parlour-start";

try {
  const isAtTable = Boolean(byId("live")?.dataset.poll);
  // Each embed of a page is known by the address that it started at.
  const start = (isAtTable && sessionStorage.getItem(START + location.pathname)) || location.href;
  const table = sessionStorage.getItem(start);
  if (table && !isAtTable) fetch(table, { method: "HEAD" }).then(({ ok }) => ok && location.replace(table));
  onDrawn(() => {
    const address = byId("live")?.dataset.poll;
    if (!address) return;
    sessionStorage.setItem(start, address);
    sessionStorage.setItem(START + address.split("?")[0], start);
  });
} catch {
  // Without storage, a reload starts a new game.
}
