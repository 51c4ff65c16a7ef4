// Keeps a table or a room up to date: by a stream where one gets through, and else by asking.

import { PAGE, all, byId, onDrawn } from "./page.js";
import { fits, shownParts } from "./parts.js";
import { isSending, showConnection } from "./sending.js";

const TICK_MILLIS = 3000;
/** The server says something at least every 25 seconds. */
const SILENT_MILLIS = 30000;
/** Over HTTP/1.1 a browser has six connections to a site, so only the tabs that were seen last stream. */
const MOST_STREAMS = 3;

/** @type {EventSource | undefined} */
let stream;
let streaming = "";
let heardAt = 0;
/** Whether asking has lately been quicker than the stream, as it is behind a proxy that holds streams back. */
let isStreamLate = false;
/** A board that arrived while a click was on its way. */
let held = "";
let ticks = 0;
let tickedAt = Date.now();
let leftAt = 0;
let due = 0;
const newerTabs = new Set();
const tabs = "BroadcastChannel" in window ? new BroadcastChannel("parlour") : undefined;

const shown = () => byId("live")?.dataset ?? {};
const readerNow = () => (byId("table") ?? byId("room"))?.dataset.reader;
/** The language, the switches and the member that the whole page was drawn for. Another tab may change them. */
const readerAtFirst = readerNow();

/** The address, with what the page shows now. @param {string} address */
const asking = (address, stamp = shown().stamp) =>
  `${address}${address.includes("?") ? "&" : "?"}seq=${shown().seq}&stamp=${stamp}`;

/** @param {string} text */
function liveIn(text) {
  const holder = document.createElement("template");
  holder.innerHTML = text.match(/<span [^>]*id="live"[^>]*>/)?.[0] ?? "";
  return holder.content.querySelector("span")?.dataset ?? {};
}

/** How many events it is ahead of the page. @param {string} text */
const leadOf = (text) => Number(liveIn(text).seq ?? -1) - Number(shown().seq);

/** Swaps a fragment in, unless it is older than the page or of another table. @param {string} text */
function draw(text) {
  if (isSending()) return void (held = leadOf(held) > leadOf(text) ? held : text);
  const region = byId("live")?.parentElement;
  if (!region || leadOf(text) < 0 || liveIn(text).poll?.split("?")[0] !== shown().poll?.split("?")[0]) return;
  if (!fits(text)) return void ask();
  const swap = region.dataset.swap ?? "outerMorph";
  Reflect.get(window, "htmx").swap({ text, target: region, swap, sourceElement: document.body });
}

/** A form that is loading its next page, such as Delete, must not be cut short. @param {() => void} go */
function unlessLeaving(go) {
  if (Date.now() - leftAt > SILENT_MILLIS) go();
}

const reload = () => unlessLeaving(() => location.reload());

/** With a stamp that is not the page's, the answer is never "no change". @param {string} [stamp] */
async function ask(stamp) {
  const address = shown().poll;
  if (!address || isSending()) return;
  const headers = { "HX-Request": "true", "Parlour-Page": PAGE, "Parlour-Shows": shownParts() };
  const signal = AbortSignal.timeout?.(SILENT_MILLIS);
  const response = await fetch(asking(address, stamp) + (document.hidden ? "&hidden=1" : ""), { headers, signal }).catch(() => {});
  const text = response?.status === 200 && (await response.text().catch(() => {}));
  if (!isSending()) showConnection(response?.headers.has("content-language") ? "" : "offline");
  if (response?.headers.has("hx-refresh")) reload();
  if (!text) return;
  isStreamLate ||= leadOf(text) > 0;
  draw(text);
}

function connect() {
  const wanted = (!document.hidden && newerTabs.size < MOST_STREAMS && shown().stream) || "";
  const purpose = `${wanted} ${shown().known}`;
  if (purpose === streaming) return;
  stream?.close();
  streaming = purpose;
  heardAt = 0;
  stream = wanted ? new EventSource(`${asking(wanted)}&page=${PAGE}&shows=${shownParts()}`) : undefined;
  const opened = stream;
  opened?.addEventListener("here", () => (heardAt = Date.now()));
  opened?.addEventListener("drawn", ({ data }) => {
    heardAt = Date.now();
    if (leadOf(data) > 0 && fits(data)) isStreamLate = false;
    draw(data);
  });
  opened?.addEventListener("gone", reload);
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
  const now = Date.now();
  const hasSlept = !document.hidden && Math.abs(now - tickedAt) > 3 * TICK_MILLIS;
  tickedAt = now;
  const isBroken = stream?.readyState === EventSource.CLOSED || (heardAt > 0 && now - heardAt > SILENT_MILLIS);
  // Even a good stream is checked now and then, and more often while a clock runs.
  const ticksBetweenChecks = all("#table [data-millis]").length ? 2 : 7;
  if (hasSlept) ask("0");
  else if (isBroken || !heardAt || isStreamLate || ++ticks % ticksBetweenChecks === 0) ask();
  if (isBroken || hasSlept) streaming = "";
  if (readerNow() !== readerAtFirst && !isSending()) reload();
  connect();
}, TICK_MILLIS);

onDrawn(() => {
  connect();
  clearTimeout(due);
  if (shown().due) due = setTimeout(ask, Number(shown().due));
  const onward = byId("onward")?.dataset;
  // A name that has been typed goes along when Join is pressed, and would be lost by going on now.
  const name = byId("join-name");
  if (!onward || (name instanceof HTMLInputElement && name.value !== name.defaultValue && byId("table"))) return;
  // The table that is left stays out of the history, or Back would lead straight here again.
  due = setTimeout(unlessLeaving, Number(onward.seconds) * 1000, () => location.replace(onward.address ?? ""));
});

document.addEventListener("parlour:answered", () => {
  const text = held;
  held = "";
  if (!text) return;
  if (leadOf(text) > 0) draw(text);
  else if (liveIn(text).stamp !== shown().stamp) ask();
});
document.addEventListener("submit", (event) => event.defaultPrevented || (leftAt = Date.now()));
tabs?.addEventListener("message", ({ data }) => newerTabs.add(data) && connect());
document.addEventListener("visibilitychange", () => (comeForward(), document.hidden || ask()));
addEventListener("pageshow", () => (leftAt = 0));
addEventListener("focus", comeForward);
addEventListener("online", () => ask());
comeForward();
