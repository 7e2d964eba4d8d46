// Notices that another program, or another tab, has changed an open file.

import { isSaving, noteNewInputs, state } from "../state.js";
import { catchUp } from "../work.js";
import { readAgain } from "./disk.js";
import { restoreOwnDraft } from "./drafts.js";
import { loadRecords } from "./records.js";

/** Puts the open files' new bytes in place of the old, and tells the user of any that changed. */
export async function takeChangedFiles() {
  const { files } = state;
  const current = await Promise.all(files.map(readAgain));
  const changed = current.filter((file) => !files.includes(file));
  if (changed.length === 0 || files !== state.files) return;
  state.files = current;
  noteNewInputs();
  const names = changed.map(({ name }) => name).join(" and ");
  const ofEdits = state.edits.length > 0 ? " Your unsaved changes are applied to it." : "";
  state.news = {
    heading: `${names} changed outside this page.`,
    text: `It was read again.${ofEdits}`,
  };
}

/** Catches up with what other programs and other tabs have done while the user was away. */
export async function lookAround() {
  await loadRecords();
  restoreOwnDraft();
  // A save looks for itself, also while it waits for an answer.
  if (!isSaving() && state.questions.length === 0) await takeChangedFiles();
  catchUp();
}
