// Copying, sharing, the sound switch, and keeping what matters in sight.

import { all, byId, hit, onDrawn } from "./page.js";

document.documentElement.classList.toggle("can-share", "share" in navigator);

/** @param {HTMLElement} button @param {HTMLInputElement} field */
async function copy(button, field) {
  field.select();
  // Over plain HTTP there is no clipboard object.
  const isCopied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  const [label, done] = [button.textContent, button.dataset.done ?? ""];
  if (!(isCopied || document.execCommand("copy")) || label === done) return;
  button.textContent = done;
  setTimeout(() => (button.textContent = label), 2000);
}

/** An embed may be denied its storage. @param {boolean} [isOn] */
function sound(isOn) {
  try {
    if (isOn) localStorage.setItem("parlour-sound", "on");
    if (isOn === false) localStorage.removeItem("parlour-sound");
    isOn = Boolean(localStorage.getItem("parlour-sound"));
  } catch {
    isOn = false;
  }
  byId("sound")?.setAttribute("aria-pressed", String(isOn));
  return isOn ? import("./sound.js") : undefined;
}

document.addEventListener("click", (event) => {
  const button = hit(event, "button");
  const field = /** @type {HTMLInputElement} */ (byId(button?.dataset.copy ?? button?.dataset.share ?? ""));
  if (button?.dataset.copy) copy(button, field);
  if (button?.dataset.share) navigator.share({ text: field.value }).catch(() => {});
  if (button?.id === "sound") sound(button.getAttribute("aria-pressed") === "false")?.then(({ play }) => play("turn"));
});

// The server cannot reach this setting when it deletes everything else.
if (byId("forgotten")) sound(false);

let pointedAt = "";
let state = "";

/** A board that scrolls sideways moves only when the cells that matter have changed, and are hidden. */
function showCells() {
  const [frame, cells] = [byId("frame"), all("[data-in-sight]")];
  const [before, edges] = [pointedAt, cells.map((cell) => cell.getBoundingClientRect())];
  pointedAt = cells.map((cell) => cell.getAttribute("aria-label")).join() || "centre";
  if (!frame || pointedAt === before) return;
  const view = frame.getBoundingClientRect();
  const [left, right] = [Math.min(...edges.map((edge) => edge.left)), Math.max(...edges.map((edge) => edge.right))];
  if (!cells.length) frame.scrollLeft = (frame.scrollWidth - frame.clientWidth) / 2;
  else if (left < view.left || right > view.right) frame.scrollLeft += (left + right - view.left - view.right) / 2;
  if (before) cells.forEach((cell) => cell.scrollIntoView({ block: "nearest", inline: "nearest" }));
}

onDrawn(() => {
  showCells();
  // On a phone, the invitation and the buttons that end a game lie a screen away from the board.
  const before = state;
  const wanted = byId("invitation") ?? byId("answers") ?? byId("banner") ?? byId("stage");
  state = wanted?.id ?? "";
  if (before && state !== before) wanted?.scrollIntoView({ block: "nearest" });
  const { sound: name } = byId("table")?.dataset ?? {};
  byId("table")?.removeAttribute("data-sound");
  sound()?.then(({ play }) => name && play(name, all(".rising span").length));
});
