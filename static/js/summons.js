// A tournament has a game for this player, who is somewhere else on the site.

import { byId } from "./page.js";

/** Whether they have a seat at a table of their own whose game has begun, and is not over. */
const isInMidGame = () =>
  Boolean(byId("typing") && byId("live")?.dataset.poll && document.querySelector('#board-state:not([data-in-sight=""]), #cover'));

/** @param {string | null} table @param {boolean} isNew Whether they have yet to come to it. */
export function summon(table, isNew) {
  const notice = byId("summons");
  const link = notice?.querySelector("a");
  if (!notice || !link) return;
  // The room's page has a button of its own for that game.
  link.hidden = !table || Boolean(document.querySelector(`#calls a[href*="/t/${table}"]`));
  if (!table) return;
  link.href = notice.dataset.tables?.replace(/\/t\/(?=\?|$)/, `/t/${table}`) ?? "";
  const standsStill = new URLSearchParams(location.search).has("still");
  if (isNew && !document.hidden && !standsStill && !isInMidGame()) location.assign(link.href);
}
