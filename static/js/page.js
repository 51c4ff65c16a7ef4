// What the other scripts share. With JavaScript off, every game can still be played.

/**
 * @typedef {object} Sent
 * @property {string} action
 * @property {URLSearchParams} body
 * @property {Record<string, string>} headers
 * @property {HTMLFormElement} [form]
 * @property {HTMLElement} [submitter]
 */

/**
 * htmx's record of one request.
 * @typedef {object} Exchange
 * @property {Element} sourceElement
 * @property {RequestInit & Sent} request
 * @property {{ status: number, headers: Headers }} [response]
 * @property {(address: string, request: RequestInit) => Promise<Response>} [fetch]
 */

/** @param {string} selector @returns {HTMLElement[]} */
export const all = (selector) => Array.from(document.querySelectorAll(selector));
/** @param {string} id */
export const byId = (id) => document.getElementById(id);
/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
export const hit = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);

/** @param {string} name @param {(exchange: Exchange, event: Event) => void} listener */
export function onHtmx(name, listener) {
  document.addEventListener(`htmx:${name}`, (event) => listener(/** @type {CustomEvent} */ (event).detail.ctx, event));
}

/** Runs `listener` now, and after every swap. @param {() => void} listener */
export function onDrawn(listener) {
  listener();
  onHtmx("after:swap", listener);
}

/** In the digits of the page's language. @param {string} text */
export function ownDigits(text) {
  const zero = (document.documentElement.dataset.zero ?? "0").charCodeAt(0);
  return text.replace(/\d/g, (digit) => String.fromCharCode(zero + Number(digit)));
}

/** Tells the server which open page a click comes from, so that its stream need not repeat the answer. */
export const PAGE = String(Math.floor(Math.random() * 2 ** 32));

document.documentElement.classList.add("scripted");
