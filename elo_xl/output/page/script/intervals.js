// The script of the page of intervals, which has tabs and a search but no pages for players.

import { showCurrentTable } from "./tabs.js";

addEventListener("hashchange", showCurrentTable);
showCurrentTable();
