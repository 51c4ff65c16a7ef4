// Clicks reach the server once each, in order, however slow or broken the link.

import { PAGE, byId, onHtmx } from "./page.js";
import { shownParts } from "./parts.js";

const SLOW_MILLIS = 2500;
const RETRY_MILLIS = 2000;
const GIVE_UP_MILLIS = 12000;

/** The clicks that are on their way or waiting, each as its address and fields. @type {Map<Exchange, string>} */
const unanswered = new Map();
/** For each `seq` that only the player's own moves have outdated, the one that followed it. */
const followers = new Map();

/** @typedef {import("./page.js").Exchange} Exchange */

export const isSending = () => unanswered.size > 0;

/** @param {"offline" | "slow" | ""} trouble */
export function showConnection(trouble) {
  const notice = byId("connection");
  const isTimed = trouble === "offline" && document.querySelector("#table [data-millis], #room [data-millis]");
  const text = [notice?.dataset[trouble], isTimed && notice?.dataset.clocks].filter(Boolean).join(" ");
  if (notice && notice.textContent !== text) notice.textContent = text;
}

/**
 * Sends until the server answers. A click that had arrived after all does no harm a second time.
 * @param {string} address @param {RequestInit} request @returns {Promise<Response>}
 */
async function persist(address, request) {
  for (;;) {
    const attempt = new AbortController();
    request.signal?.addEventListener("abort", () => attempt.abort());
    const slow = setTimeout(() => byId("connection")?.textContent || showConnection("slow"), SLOW_MILLIS);
    const timers = [slow, setTimeout(() => attempt.abort(), GIVE_UP_MILLIS)];
    const response = await fetch(address, { ...request, signal: attempt.signal }).catch(() => undefined);
    const text = await response?.text().catch(() => undefined);
    timers.forEach(clearTimeout);
    if (request.signal?.aborted) throw new DOMException("", "AbortError");
    // A proxy's own error page has no language, and nothing for the status line.
    const isOurs =
      response && text !== undefined && (response.status < 500 || response.headers.has("content-language"));
    showConnection(isOurs ? "" : "offline");
    // The body has been read already, since a link can break in the middle of it.
    if (isOurs) return Object.assign(response, { text: async () => text });
    await new Promise((resume) => setTimeout(resume, RETRY_MILLIS));
  }
}

/** @param {string | null | undefined} address */
const tableIn = (address) => address?.match(/\/t\/\w+/)?.[0];

onHtmx("config:request", (exchange, event) => {
  const { request } = exchange;
  exchange.fetch = persist;
  if (request.method !== "POST") return;
  const isSmall = matchMedia("(pointer: coarse) and (max-width: 40rem), (pointer: coarse) and (max-height: 30rem)");
  if (request.body.has("confirm")) request.body.set("confirm", isSmall.matches ? "1" : "0");
  request.body.set("seq", byId("live")?.dataset.seq ?? "");
  const click = `${request.action} ${new URLSearchParams(request.body)}`;
  // After another click it is a change of mind, and where a second tap confirms the first, it is no repeat either.
  const isRepeat = [...unanswered.values()].pop() === click && request.body.get("confirm") !== "1";
  if (isRepeat) return event.preventDefault();
  // htmx finds a waiting request's queue by its source, and the form may be gone by the time of its turn.
  exchange.sourceElement = byId("play") ?? exchange.sourceElement;
  request.submitter?.setAttribute("aria-busy", "true");
  unanswered.set(exchange, click);
});

// A click is written when it is made, and may then wait behind another that changes the page.
onHtmx("before:request", ({ request }, event) => {
  if (request.method !== "POST") return;
  const [asked, shown] = [tableIn(request.action), tableIn(byId("live")?.dataset.poll)];
  if (asked && shown && asked !== shown) return event.preventDefault();
  Object.assign(request.headers, { "Parlour-Page": PAGE, "Parlour-Shows": shownParts() });
  if (request.body.has("cell")) request.body.set("selected", byId("board-state")?.dataset.selected ?? "");
  // An answer is to the question that was on the page. All else is meant to follow the player's own moves.
  const isAnswer = request.submitter?.matches("#agree, #decline");
  while (!isAnswer && followers.has(request.body.get("seq")))
    request.body.set("seq", followers.get(request.body.get("seq")));
});

onHtmx("finally:request", (exchange) => {
  if (!unanswered.delete(exchange)) return;
  const [sent, now] = [exchange.request.body.get("seq"), byId("live")?.dataset];
  const isAccepted = exchange.response?.status === 200;
  if (isAccepted && now && "own" in now && Number(now.seq) > Number(sent ?? Infinity)) followers.set(sent, now.seq);
  if (isAccepted && exchange.request.form?.closest("#typing")) exchange.request.form.reset();
  exchange.request.submitter?.removeAttribute("aria-busy");
  if (isSending()) return;
  followers.clear();
  document.dispatchEvent(new Event("parlour:answered"));
});
