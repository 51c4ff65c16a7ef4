// Counts the games in which other people wait for this player: in the tab's title, and on the installed app's
// badge. After a move, it offers the next of them. It also passes on a tournament's call.

import { all, byId, onDrawn, ownDigits } from "./page.js";

const TICK_MILLIS = 3000;
const TICKS_BETWEEN_COUNTS = 10;
const COUNT = /^\(\p{Nd}+\) /u;

/** `undefined` until the server has said. @type {Set<string> | undefined} */
let waiting;
let drawings = 0;
let ticks = 0;

const thisTable = () => byId("live")?.dataset.poll?.match(/\/t\/(\w+)/)?.[1] ?? "";
const isOwnTurn = () => Boolean(document.querySelector(".own .to-move"));

function show() {
  if (!waiting) return;
  const title = (waiting.size ? ownDigits(`(${waiting.size}) `) : "") + document.title.replace(COUNT, "");
  if (title !== document.title) document.title = title;
  navigator.setAppBadge?.(waiting.size).catch(() => {});
  const template = byId("next-waiting");
  const isOffered = waiting.size > 0 && !waiting.has(thisTable()) && !byId("answers");
  if (!isOffered) byId("to-next")?.remove();
  else if (template instanceof HTMLTemplateElement && !byId("to-next")) byId("prompt")?.append(template.content.cloneNode(true));
}

/** The board knows best whether this very table waits, so a move needs no further request. */
function readBoard() {
  if (!document.querySelector("#seats .own") || !document.querySelector("#seats .presence")) return;
  if (isOwnTurn()) waiting?.add(thisTable());
  else waiting?.delete(thisTable());
}

/** A projector is nobody's. */
const mayBeCalled = () => Boolean(byId("summons")) && !byId("projection");

async function ask() {
  const ownPage = byId("to-me");
  if (!(ownPage instanceof HTMLAnchorElement)) return;
  const before = drawings;
  const state = await fetch(`${ownPage.pathname}/state`)
    .then((response) => response.json())
    .catch(() => {});
  if (!state?.with_others) return;
  const hasGrown = waiting && state.with_others.some((/** @type {string} */ table) => !waiting?.has(table));
  // Home lists these games. Its own board has no move yet, or the address would be a table's.
  if (hasGrown && byId("games") && !thisTable() && document.activeElement === document.body) location.reload();
  waiting = new Set(state.with_others);
  if (drawings !== before) readBoard();
  show();
  if (!mayBeCalled()) return;
  const { summon } = await import("./summons.js");
  summon(state.table === thisTable() ? null : state.table, state.called, state.missed);
}

onDrawn(() => {
  drawings += 1;
  readBoard();
  show();
});
setInterval(() => {
  if ((mayBeCalled() && !document.hidden) || ++ticks % TICKS_BETWEEN_COUNTS === 0) ask();
}, TICK_MILLIS);
// htmx sets the title only after the swap.
new MutationObserver(show).observe(all("title")[0], { childList: true });
document.addEventListener("visibilitychange", () => {
  // Meanwhile another tab may have handed this browser on to someone who must not see a card.
  if (!document.hidden && document.querySelector(".pass")) location.reload();
  else if (!document.hidden) ask();
});
ask();
