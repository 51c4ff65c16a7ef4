// Without JavaScript the button is hidden, and the browser's own menu prints.

import { byId } from "../page.js";

byId("print")?.addEventListener("click", () => print());
