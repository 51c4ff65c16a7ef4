// Arrow keys, swipes, copying, and keeping a live page's requests in order.
// With JavaScript off, every game can still be played.

/** @typedef {{ sourceElement: Element, request: { action: string }, response?: { status: number }, text?: string }} Exchange */

/** @param {string} selector @returns {HTMLElement[]} */
const all = (selector) => Array.from(document.querySelectorAll(selector));
/** @param {string} id */
const byId = (id) => document.getElementById(id);
/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (byId(id));
/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
const hit = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);
/** @param {string} name @param {(exchange: Exchange, event: Event) => void} listener */
const onHtmx = (name, listener) =>
  document.addEventListener(`htmx:${name}`, (event) => listener(/** @type {CustomEvent} */ (event).detail.ctx, event));

document.documentElement.classList.add("scripted");
document.documentElement.classList.toggle("can-share", "share" in navigator);

// The board is one tab stop.

const CELL = "#board .cells button";
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, string>} */
const STEPS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };

/** @param {HTMLElement} [chosen] */
function setTabStop(chosen) {
  const cells = all(CELL);
  const kept = cells.find((cell) => cell.getAttribute("tabindex") === "0");
  const offered = cells.filter((cell) => cell.className);
  const stop = chosen ?? kept ?? offered[offered.length >> 1] ?? cells[0];
  for (const cell of cells) cell.tabIndex = cell === stop ? 0 : -1;
}

/**
 * Rows are centred, so on the star two holes lie equally near. Going up and down then takes the
 * left and the right one by turns, which keeps to a column.
 * @param {HTMLElement} cell @param {[number, number]} direction
 */
function neighbour(cell, [right, down]) {
  const rows = all("#board .cells > div");
  const row = rows.findIndex((row) => row.contains(cell));
  const [here, there] = [row, row + down].map((index) => Array.from(rows[index]?.children ?? []));
  const exact = here.indexOf(cell) + right + (there.length - here.length) / 2;
  const index = row % 2 ? Math.ceil(exact) : Math.floor(exact);
  return /** @type {HTMLElement | undefined} */ (there[down ? Math.max(0, Math.min(index, there.length - 1)) : index]);
}

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || hit(event, "input, select, textarea")) return;
  const cell = hit(event, CELL);
  const step = byId("replay") && byId(STEPS[event.key]);
  if (cell && ARROWS[event.key]) neighbour(cell, ARROWS[event.key])?.focus();
  else if (step) step.click();
  else return;
  event.preventDefault();
});

/** @type {Element | null} */
let focused = null;
document.addEventListener("focusin", (event) => {
  const cell = hit(event, CELL);
  if (cell) setTabStop(cell);
  focused = hit(event, "#play *");
});

let wasInviting = false;

/** On a phone, the invitation and "resign" lie so far down that the board is out of sight. */
function bringBoardBack() {
  const isInviting = Boolean(byId("invitation"));
  const hasResigned = focused?.id === "resign" && !focused.isConnected;
  if ((wasInviting && !isInviting) || hasResigned) byId("stage")?.scrollIntoView({ block: "nearest" });
  wasInviting = isInviting;
}

/** Keeps the keyboard's place when the button that had it, such as Join, has gone. */
function settle() {
  bringBoardBack();
  setTabStop();
  if (focused && !focused.isConnected && document.activeElement === document.body) {
    const heir = byId(focused.id === "invite" ? "invite-link" : "cover") ?? all(`${CELL}[tabindex="0"]`)[0];
    heir?.focus({ preventScroll: true });
    heir?.closest("#invitation")?.scrollIntoView({ block: "nearest" });
    focused = null;
  }
  const move = all(".moves [aria-current]")[0];
  move?.closest("ol")?.scrollTo(0, move.offsetTop - 120);
}
settle();
// A board that scrolls opens on its last move.
const [frame, lastMove] = [byId("frame"), all("#highlight rect")[0]];
frame?.scrollTo((lastMove?.getBoundingClientRect().left ?? frame.scrollWidth / 2) - frame.clientWidth / 2, 0);
onHtmx("finally:request", settle);

// A swipe in Jewels is a click on one jewel and on its neighbour, sent as one move.

/** @type {{ cell: HTMLElement, x: number, y: number } | null} */
let grip = null;
let swipedAt = -Infinity;

document.addEventListener("pointerdown", (event) => {
  const cell = hit(event, `.jewels :not(.over) > * > ${CELL}`);
  grip = cell && { cell, x: event.clientX, y: event.clientY };
  swipedAt = -Infinity;
  // A click during a cascade skips to its end.
  if (cell) all(".jewels #board > svg")[0].getAnimations({ subtree: true }).forEach((motion) => motion.finish());
});

document.addEventListener("pointermove", (event) => {
  if (!grip || !event.buttons) return;
  const [right, down] = [event.clientX - grip.x, event.clientY - grip.y];
  if (Math.hypot(right, down) < grip.cell.offsetWidth * 0.45) return;
  const other = neighbour(grip.cell, Math.abs(right) > Math.abs(down) ? [Math.sign(right), 0] : [0, Math.sign(down)]);
  if (other) {
    const move = `${grip.cell.getAttribute("value")}-${other.getAttribute("value")}`;
    const sender = Object.assign(document.createElement("button"), { name: "move", value: move, hidden: true });
    byId("board")?.append(sender);
    sender.click();
    sender.remove();
  }
  [grip, swipedAt] = [null, event.timeStamp];
});

// Otherwise Chromium takes a quick swipe for a fling, and swallows the next tap to stop it.
all(".jewels #board")[0]?.addEventListener(
  "touchmove",
  (event) => event.touches.length === 1 && event.cancelable && event.preventDefault(),
  { passive: false },
);

document.addEventListener("click", async (event) => {
  if (event.detail > 0 && swipedAt > 0 && hit(event, CELL)) event.preventDefault();
  const { copy, share, done } = hit(event, "[data-copy], [data-share]")?.dataset ?? {};
  if (share) navigator.share({ url: field(share).value }).catch(() => {});
  if (!copy) return;
  const button = /** @type {HTMLElement} */ (event.target);
  field(copy).select();
  // Over plain HTTP there is no clipboard object.
  const copied = await navigator.clipboard?.writeText(field(copy).value).then(() => true, () => false);
  if ((copied || document.execCommand("copy")) && done && button.textContent !== done) {
    const label = button.textContent;
    button.textContent = done;
    setTimeout(() => (button.textContent = label), 2000);
  }
});

// The connection.

/** @param {boolean} lost */
function showOffline(lost) {
  const notice = byId("offline");
  const text = (lost && notice?.dataset.text) || "";
  if (notice && notice.textContent !== text) notice.textContent = text;
}

const catchUp = () => byId("watch")?.dispatchEvent(new Event("moved"));

onHtmx("error", (exchange) => exchange?.sourceElement.closest("#play") && showOffline(true));
onHtmx("sse:error", () => showOffline(true));
onHtmx("sse:after:connection", () => showOffline(false));
onHtmx("after:request", ({ sourceElement, response, text }) => {
  const status = response?.status ?? 0;
  // A proxy's own error page has nothing for the status line.
  showOffline(status >= 500 && !text?.includes("hx-partial"));
  if (sourceElement.id === "typing" && status < 400 && byId("typed")) field("typed").value = "";
});
addEventListener("offline", () => showOffline(Boolean(byId("watch"))));
addEventListener("online", catchUp);

// A page that only sent a click has nothing else to tell it that the server is back.
setInterval(() => {
  if (byId("offline")?.textContent) fetch("/healthz").then((reply) => reply.ok && (showOffline(false), catchUp()), () => {});
}, 3000);

// Over HTTP/1.1 a browser has six connections to a site. So only the three tabs that were seen
// last keep a stream, and a hidden one does not. The others poll.

const tabs = "BroadcastChannel" in window ? new BroadcastChannel("parlour") : null;
const thisTab = Math.random();
const newerTabs = new Set();
const mayStream = () => !document.hidden && newerTabs.size < 3;

function reconsiderStream() {
  /** @type {{ _htmx?: { sse?: { reader?: ReadableStreamDefaultReader } } } & HTMLElement} */
  const live = all("[id^=live-]")[0];
  if (!mayStream()) live?._htmx?.sse?.reader?.cancel().catch(() => {});
}

function comeForward() {
  if (document.hidden) return reconsiderStream();
  newerTabs.clear();
  tabs?.postMessage(thisTab);
}

tabs?.addEventListener("message", ({ data }) => {
  newerTabs.add(data);
  reconsiderStream();
});
document.addEventListener("visibilitychange", () => (comeForward(), catchUp()));
addEventListener("focus", comeForward);
comeForward();
setInterval(() => mayStream() || catchUp(), 4000);

onHtmx("sse:before:connection", (_, event) => mayStream() || event.preventDefault());

/** @param {string | null | undefined} address */
const tableIn = (address) => address?.match(/\/t\/\w+/)?.[0];

// A request is written when it is asked for, and may then wait behind a click that changes the page.
onHtmx("before:request", ({ sourceElement, request }, event) => {
  const [asked, shown] = [tableIn(request.action), tableIn(byId("board")?.getAttribute("action"))];
  // After "play again", the table that was left must not come back.
  const isLeft = asked && shown && asked !== shown;
  if (isLeft || (sourceElement.id.startsWith("live-") && !mayStream())) event.preventDefault();
  // Moves that the click's answer has shown are not to be animated again.
  const seq = all("#board [name=seq], #watch [name=seq]")[0]?.getAttribute("value");
  if (sourceElement.id === "watch" && seq) request.action = request.action.replace(/([?&]seq=)\d+/, `$1${seq}`);
});
