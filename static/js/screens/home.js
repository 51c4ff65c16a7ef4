// A game on the home page's board leaves the address as it is, so that Back and a reload lead home.

import { onHtmx } from "../page.js";

if (document.body.matches(".home")) onHtmx("before:history:update", (_, event) => event.preventDefault());
