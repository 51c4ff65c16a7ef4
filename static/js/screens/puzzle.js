// When the board stops taking moves, the keyboard goes on to what comes next.

import "../earlier.js";
import { all, onHtmx } from "../page.js";

onHtmx("after:swap", () => all("[data-focus]")[0]?.focus({ preventScroll: true }));
