// On the board, a column's letter or number plays it, and a column tells a screen reader what it holds.

import { all, hit, onDrawn } from "../page.js";

const COLUMN = "#columns button";

document.addEventListener("keydown", (event) => {
  if (!hit(event, COLUMN) || event.altKey || event.ctrlKey || event.metaKey || event.repeat) return;
  const place = ["abcdefg", "1234567"].map((names) => [...names].indexOf(event.key.toLowerCase()));
  const column = all(COLUMN)[Math.max(...place)];
  column?.focus();
  column?.click();
});

onDrawn(() =>
  all(COLUMN).forEach((column, index) => {
    const discs = all(`.cells:not(.columns) > div > [data-taken]:nth-child(${index + 1})`).reverse();
    column.setAttribute("aria-description", discs.map((disc) => disc.getAttribute("aria-label")).join("; "));
  }),
);
