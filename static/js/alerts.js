// "Tell me when it is my turn". The browser's permission is asked only when that is pressed.

import { byId, hit, onDrawn } from "./page.js";

let isBusy = false;
/** The switch that has been shown. A table may be sent another. @type {HTMLElement | null} */
let known = null;

const words = () => byId("alerts")?.dataset ?? {};

/** Why alerts cannot work here, if they cannot. */
function obstacle() {
  if (!isSecureContext) return words().insecure;
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) return words().unable;
  return Notification.permission === "denied" ? words().denied : "";
}

/** @param {"alerts-on" | "alerts-off" | ""} offered */
function show(offered, note = "") {
  const hadFocus = byId("alerts")?.contains(document.activeElement);
  byId("alerts")?.toggleAttribute("hidden", !note && !byId(offered));
  for (const id of ["alerts-on", "alerts-off"]) byId(id)?.toggleAttribute("hidden", id !== offered);
  byId("alerts-note")?.replaceChildren(note);
  if (hadFocus) byId(offered)?.focus();
}

/** @param {Record<string, string>} [fields] */
async function askServer(fields) {
  const post = fields && { method: "POST", body: new URLSearchParams({ ...fields, json: "1" }) };
  return (await fetch(words().address ?? "", post)).json();
}

async function currentSubscription() {
  const registration = await navigator.serviceWorker.getRegistration(words().worker);
  return registration?.pushManager.getSubscription();
}

/** The page is outside the worker's scope, so `serviceWorker.ready` would never come. */
async function activeWorker() {
  const registration = await navigator.serviceWorker.register(words().worker ?? "");
  const worker = registration.installing ?? registration.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state))
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  return registration;
}

async function switchOn() {
  // Safari asks only during the tap itself, so nothing is awaited before this.
  if (!obstacle()) await Notification.requestPermission();
  if (obstacle() || Notification.permission !== "granted") return show("alerts-on", obstacle());
  const { key } = await askServer();
  const { pushManager } = await activeWorker();
  // An earlier subscription may be for another key, or may have been ended by the push service.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const answer = await askServer({ endpoint: subscription.endpoint, ...subscription.toJSON().keys });
  if (answer.error) show("alerts-on", answer.message);
  else show("alerts-off", words().on);
}

async function switchOff() {
  const answer = await askServer({ off: "1" });
  if (answer.error) return show("alerts-off", answer.message);
  show("alerts-on");
  await (await currentSubscription())?.unsubscribe();
}

async function showWhatHolds() {
  const isWhole = "whole" in words();
  if (obstacle()) return isWhole ? show("", obstacle()) : show("alerts-on");
  const subscription = await currentSubscription();
  const isOn = subscription && (await askServer()).endpoints.includes(subscription.endpoint);
  if (isOn) show("alerts-off", isWhole ? words().on : "");
  else show("alerts-on");
}

document.addEventListener("click", async (event) => {
  const button = hit(event, "#alerts button");
  // The second press of a double tap would land on the opposite button.
  if (!button || isBusy || event.detail > 1) return;
  isBusy = true;
  button.setAttribute("aria-busy", "true");
  const isOn = button.id === "alerts-on";
  await (isOn ? switchOn() : switchOff()).catch(() => show(isOn ? "alerts-on" : "alerts-off", words().failed));
  button.removeAttribute("aria-busy");
  isBusy = false;
});

onDrawn(() => {
  if (byId("alerts") === known) return;
  known = byId("alerts");
  if (known) showWhatHolds().catch(() => show("alerts-on"));
});
