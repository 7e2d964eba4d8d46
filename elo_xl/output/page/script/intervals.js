import { showTab } from "./tabs.js";

addEventListener("hashchange", () => showTab(true));
showTab(true);
