// A page says which parts it shows, by their hashes, and is sent only those that differ.

import { all, byId, onHtmx } from "./page.js";

const hashesById = () => new Map(all("[data-part]").map(({ id, dataset }) => [id, dataset.part ?? ""]));

export const shownParts = () => [...hashesById().values()].join(".");

/** Whether these parts, with those on the page, make the whole that the server drew. @param {string} text */
export function fits(text) {
  const sum = text.match(/<!--sum (\d+)/)?.[1];
  if (!sum) return true;
  const hashes = hashesById();
  for (const [, hash, id] of text.matchAll(/ data-part="(\w+)" id="([^"]+)/g)) hashes.set(id, hash);
  return [...hashes.values()].reduce((total, hash) => total + parseInt(hash, 16), 0) === Number(sum);
}

// An error is written straight into the status line, whose part then no longer matches its hash.
onHtmx("response:error", ({ response }) => {
  if (response?.headers.has("hx-reswap")) byId("prompt")?.setAttribute("data-part", "0");
});
