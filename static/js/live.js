// Keeps a table or a room up to date: by a stream where there can be one, and else by asking.

import { PAGE, byId, onDrawn } from "./page.js";
import { isSending, showConnection } from "./sending.js";

const TICK_MILLIS = 3000;
/** With a stream, the page still asks now and then, which repairs anything that was missed. */
const TICKS_BETWEEN_CHECKS = 7;
/** Over HTTP/1.1 a browser has six connections to a site, so only the tabs that were seen last stream. */
const MOST_STREAMS = 3;

/** @type {EventSource | undefined} */
let stream;
let streaming = "";
/** A board that arrived while a click was on its way. */
let held = "";
let ticks = 0;
let due = 0;
const newerTabs = new Set();
const tabs = "BroadcastChannel" in window ? new BroadcastChannel("parlour") : undefined;

/** The address, with what the page shows now. @param {string} address */
function asking(address) {
  const { seq, stamp } = byId("live")?.dataset ?? {};
  return `${address}${address.includes("?") ? "&" : "?"}seq=${seq}&stamp=${stamp}`;
}

/** Swaps a fragment in, unless it is older than the page or of another table. @param {string} text */
function draw(text, wasHeld = false) {
  if (isSending()) return void (held = seqIn(held) > seqIn(text) ? held : text);
  const [live, arrived] = [byId("live"), liveIn(text)];
  const region = live?.parentElement;
  const isNews = seqIn(text) >= Number(live?.dataset.seq) + Number(wasHeld);
  if (!region || !isNews || arrived?.poll?.split("?")[0] !== live.dataset.poll?.split("?")[0]) return;
  Reflect.get(window, "htmx").swap({
    text,
    target: region,
    swap: region.dataset.swap ?? "outerMorph",
    sourceElement: document.body,
  });
}

/** @param {string} text */
function liveIn(text) {
  const holder = document.createElement("template");
  holder.innerHTML = text.match(/<span id="live"[^>]*>/)?.[0] ?? "";
  return holder.content.querySelector("span")?.dataset;
}

/** @param {string} text */
const seqIn = (text) => Number(liveIn(text)?.seq ?? -1);

async function ask() {
  const address = byId("live")?.dataset.poll;
  if (!address || isSending()) return;
  const response = await fetch(asking(address), {
    headers: { "HX-Request": "true", "HX-Request-Type": "partial" },
  }).catch(() => {});
  if (!isSending()) showConnection(response?.headers.has("content-language") ? "" : "offline");
  if (response?.headers.has("hx-refresh")) location.reload();
  if (response?.status === 200) draw(await response.text());
}

function connect() {
  const wanted = (!document.hidden && newerTabs.size < MOST_STREAMS && byId("live")?.dataset.stream) || "";
  const purpose = `${wanted} ${byId("live")?.dataset.known}`;
  if (purpose === streaming) return;
  stream?.close();
  streaming = purpose;
  const opened = (stream = wanted ? new EventSource(`${asking(wanted)}&page=${PAGE}`) : undefined);
  opened?.addEventListener("drawn", ({ data }) => draw(data));
  opened?.addEventListener("gone", () => location.reload());
  // The next tick asks instead, and opens a new stream from the page as it is by then.
  opened?.addEventListener("error", () => opened.close());
}

function comeForward() {
  if (!document.hidden) {
    newerTabs.clear();
    tabs?.postMessage(PAGE);
  }
  connect();
}

setInterval(() => {
  if (stream?.readyState !== EventSource.OPEN || ++ticks % TICKS_BETWEEN_CHECKS === 0) ask();
  if (stream?.readyState === EventSource.CLOSED) streaming = "";
  connect();
}, TICK_MILLIS);

onDrawn(() => {
  connect();
  clearTimeout(due);
  const [millis, onward] = [byId("live")?.dataset.due, byId("onward")?.dataset];
  if (millis) due = setTimeout(ask, Number(millis));
  // A name that has been typed goes along when Join is pressed, and would be lost by going on now.
  const name = byId("join-name");
  if (name instanceof HTMLInputElement && name.value !== name.defaultValue && byId("table")) return;
  // The table that is left stays out of the history, or Back would lead straight here again.
  if (onward) due = setTimeout(() => location.replace(onward.address ?? ""), Number(onward.seconds) * 1000);
});

document.addEventListener("parlour:answered", () => {
  const text = held;
  held = "";
  if (text) draw(text, true);
});
tabs?.addEventListener("message", ({ data }) => newerTabs.add(data) && connect());
document.addEventListener("visibilitychange", () => (comeForward(), document.hidden || ask()));
addEventListener("focus", comeForward);
addEventListener("online", ask);
comeForward();
