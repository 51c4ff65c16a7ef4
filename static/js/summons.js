// A tournament has a game for this player, who is somewhere else on the site.

import { byId } from "./page.js";

/** Whether they have a seat at a table of their own whose game has begun, and is not over. */
const isInMidGame = () =>
  Boolean(byId("typing") && byId("live")?.dataset.poll && document.querySelector('#board-state:not([data-in-sight=""]), #cover'));

/** @param {HTMLAnchorElement} link @param {string | undefined} pattern An address that lacks its id. @param {string} id */
function point(link, pattern, id) {
  link.href = pattern?.replace(/\/(?=\?|$)/, `/${id}`) ?? "";
}

/**
 * @param {string | null} table
 * @param {boolean} isNew Whether they have yet to come to it.
 * @param {string | null} missedIn The room in which they have just missed a game.
 */
export function summon(table, isNew, missedIn) {
  const { tables, rooms } = byId("summons")?.dataset ?? {};
  const [called, missed] = [byId("called"), byId("missed")];
  if (!(called instanceof HTMLAnchorElement && missed instanceof HTMLAnchorElement)) return;
  // The room's page says both in its own way.
  called.hidden = !table || Boolean(document.querySelector(`#calls a[href*="/t/${table}"]`));
  called.querySelector("small")?.toggleAttribute("hidden", !isNew);
  missed.hidden = !missedIn || Boolean(byId("resting"));
  if (missedIn) point(missed, rooms, missedIn);
  if (!table) return;
  point(called, tables, table);
  const standsStill = new URLSearchParams(location.search).has("still");
  if (isNew && !document.hidden && !standsStill && !isInMidGame()) location.assign(called.href);
}
