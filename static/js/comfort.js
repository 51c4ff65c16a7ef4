// Copying, sharing, printing, the sound switch, and keeping what matters in sight.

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
  if (button?.id === "print") print();
  if (button?.id === "sound") sound(button.getAttribute("aria-pressed") === "false")?.then(({ play }) => play("turn"));
});

/** The keyboard would lose its place inside what is shut. @param {HTMLElement | null | undefined} popup */
function shut(popup) {
  if (popup?.contains(document.activeElement)) popup.querySelector("summary")?.focus({ preventScroll: true });
  popup?.removeAttribute("open");
}

// A question or a row of phrases has done its work once one of its buttons is pressed.
document.addEventListener("submit", (event) => shut(hit(event, ".popup")));

document.addEventListener("keydown", ({ key }) => key === "Escape" && shut(all(".popup[open]")[0]));

// On a phone, "More" opens below the edge of the screen.
document.addEventListener("click", (event) => {
  const drawer = hit(event, "#more > summary")?.nextElementSibling;
  if (drawer) requestAnimationFrame(() => drawer.scrollIntoView({ block: "nearest" }));
});

// The server cannot reach this setting when it deletes everything else.
if (byId("forgotten")) sound(false);

let pointedAt = "";
let wasInviting = false;
let hadResult = true;

/** A board that scrolls sideways moves only when the cells that matter have changed, and are hidden. */
function showCells() {
  const frame = byId("frame");
  const before = pointedAt;
  pointedAt = byId("board-state")?.dataset.inSight || "centre";
  if (!frame || pointedAt === before || frame.scrollWidth <= frame.clientWidth) return;
  const cells = all(".cells > div > *").filter((_, place) => pointedAt.split(" ").includes(String(place)));
  const edges = cells.map((cell) => cell.getBoundingClientRect());
  const view = frame.getBoundingClientRect();
  const [left, right] = [Math.min(...edges.map((edge) => edge.left)), Math.max(...edges.map((edge) => edge.right))];
  if (!cells.length) frame.scrollLeft = (frame.scrollWidth - frame.clientWidth) / 2;
  else if (left < view.left || right > view.right) frame.scrollLeft += (left + right - view.left - view.right) / 2;
}

/** The page scrolls by itself only as a game begins and as it ends, and never away from what is being typed. */
function showStartAndEnd() {
  const [isInviting, result] = [Boolean(byId("invitation")), byId("result")];
  const isTyping = document.activeElement?.matches("input:not([readonly])");
  if (wasInviting && !isInviting && !isTyping) byId("seats")?.scrollIntoView({ block: "nearest" });
  if (result && !hadResult && result.getBoundingClientRect().top > innerHeight) result.scrollIntoView(false);
  [wasInviting, hadResult] = [isInviting, Boolean(result)];
}

onDrawn(() => {
  showCells();
  showStartAndEnd();
  if (byId("alerts")) import("./alerts.js");
  const { sound: name } = byId("live")?.dataset ?? {};
  byId("live")?.removeAttribute("data-sound");
  sound()?.then(({ play }) => {
    if (name) play(name, all(".rising span").length);
  });
});
