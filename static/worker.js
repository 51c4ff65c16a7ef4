// Shows an alert, and opens its table when it is tapped. It caches nothing, and touches no request.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => {
  const { title, body, lang, url, waiting } = event.data?.json() ?? {};
  // A later alert for the same table takes the place of this one, and sounds again.
  const options = { body, lang, data: url, tag: url, renotify: true, icon: "../favicon.ico" };
  const badging = worker.navigator.setAppBadge?.(waiting).catch(() => {});
  event.waitUntil(Promise.all([worker.registration.showNotification(title, options), badging]));
});

/** @param {string} address */
async function bringUp(address) {
  const { pathname } = new URL(address, worker.location.href);
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const page = pages.find((open) => new URL(open.url).pathname === pathname);
  await (page ? page.focus() : worker.clients.openWindow(pathname));
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.data));
});
