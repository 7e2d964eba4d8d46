// Asks before anything that is unsaved is put aside.

import { state } from "../state.js";
import { askUser, catchUp } from "../work.js";
import { removeRecord } from "./records.js";
import { saveClub } from "./saving.js";

/**
 * Gives a count of changes in words, as "1 unsaved change".
 * @param {number} count
 * @param {string} noun
 */
export function countedChanges(count, noun = "unsaved change") {
  return count === 1 ? `1 ${noun}` : `${count} ${noun}s`;
}

/** Tells whether closing the page would leave edits unsaved, or cut a tap or a save short. */
export function hasUnsavedWork() {
  return state.edits.length > 0 || state.tasks.length > 0;
}

/**
 * Calls a function once no task waits, so that it cuts short neither a tap nor a save.
 * @param {() => void} goOn
 */
export function afterTheTasks(goOn) {
  if (state.tasks.length === 0) {
    goOn();
    return;
  }
  state.failure = undefined;
  state.tasks.push({
    label: "Working",
    kind: "other",
    run: async () => {
      setTimeout(afterTheTasks, 0, goOn); // by then this task has left the queue
    },
  });
  catchUp();
}

/**
 * Asks what becomes of the unsaved edits, and leaves the club unless the user stays.
 * @param {() => void} leave
 */
function askAboutUnsaved(leave) {
  const discard = () => {
    const own = state.records.filter(({ id }) => id === state.draftId);
    for (const record of [...own, ...state.takenRecords]) removeRecord(record);
    leave();
  };
  const choices = [{ label: "Stay and save", take: saveClub }];
  if (state.canKeep && !state.isExample) choices.push({ label: "Keep for later", take: leave });
  choices.push({ label: "Discard", take: discard });
  askUser({ text: `You have ${countedChanges(state.edits.length)} here.`, choices });
}

/**
 * Leaves what is open, at once if nothing is unsaved, and otherwise if the user agrees.
 * @param {() => void} leave
 */
export function leaveSafely(leave) {
  afterTheTasks(() => {
    if (state.edits.length === 0) leave();
    else askAboutUnsaved(leave);
  });
}
