// Counts the games in which other people wait for this player: in the tab's title, and on the installed app's
// badge. After a move, it offers the next of them.

import { byId, onDrawn } from "./page.js";

const ASK_MILLIS = 30000;
const COUNT = /^\(\p{Nd}+\) /u;

/** `undefined` until the server has said. @type {Set<string> | undefined} */
let waiting;
let drawings = 0;

const thisTable = () => byId("live")?.dataset.poll?.match(/\/t\/(\w+)/)?.[1] ?? "";
const isOwnTurn = () => Boolean(document.querySelector(".own .to-move"));

function show() {
  if (!waiting) return;
  const count = waiting.size.toLocaleString(document.documentElement.lang, { useGrouping: false });
  document.title = (waiting.size ? `(${count}) ` : "") + document.title.replace(COUNT, "");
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

async function ask() {
  const ownPage = byId("to-me");
  if (!(ownPage instanceof HTMLAnchorElement)) return;
  const before = drawings;
  const state = await fetch(`${ownPage.pathname}/state`)
    .then((response) => response.json())
    .catch(() => {});
  if (!state?.with_others) return;
  waiting = new Set(state.with_others);
  if (drawings !== before) readBoard();
  show();
}

onDrawn(() => {
  drawings += 1;
  readBoard();
  show();
});
setInterval(ask, ASK_MILLIS);
document.addEventListener("visibilitychange", () => document.hidden || ask());
ask();
