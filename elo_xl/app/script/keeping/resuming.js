// Going on from what the browser has kept: a draft, a lost download, or the last club.

import { changeInputs, startAfresh, takeFiles, update } from "../actions.js";
import { isOpen, noSetup, state } from "../state.js";
import { askUser } from "../work.js";
import { takeChangedFiles } from "./changes.js";
import { countedChanges } from "./leaving.js";
import { loadRecords, readRecord, removeRecord } from "./records.js";

/** Ticks that are older than this were for another night. */
const TICKS_LIFETIME_MS = 12 * 60 * 60 * 1000;
const GONE_TEXT =
  "Those changes are no longer kept here. Another tab has saved, taken or discarded them.";

/**
 * Gives the names that a record has as ticked, unless they are of another night.
 * @param {StoredRecord} record
 */
function recentTicks(record) {
  if (record.kind === "receipt") return undefined;
  return Date.now() - record.storedAt < TICKS_LIFETIME_MS ? record.present : undefined;
}

/**
 * Gives a draft or a receipt as it is stored now, with its files. If it is gone, it says so.
 * @param {string} id
 */
async function readEditsOrSay(id) {
  try {
    const { record, files } = await readRecord(id);
    if (record && record.kind !== "last club") return { record, files };
    await loadRecords();
    update({ failure: { text: GONE_TEXT } });
  } catch (error) {
    update({
      failure: { text: "The browser would not give those changes back.", details: String(error) },
    });
  }
  return undefined;
}

/**
 * Opens a record's files and edits, as they were left.
 * @param {string} id
 */
export async function resumeRecord(id) {
  const stored = await readEditsOrSay(id);
  if (!stored || isOpen()) return; // as after a double click
  const { record, files } = stored;
  startAfresh(files, {
    edits: record.edits,
    rules: record.rules,
    present: recentTicks(record),
    setupUse: { ...noSetup("offer"), rules: record.rules },
    takenRecords: [record],
    markTaken: record.mark,
    view: "tonight",
    isViewChosen: true,
  });
  await takeChangedFiles();
  update({});
}

/**
 * Applies a record's edits to the open files, before any that were made here.
 * @param {string} id
 */
export async function takeRecordsEdits(id) {
  const stored = await readEditsOrSay(id);
  if (!stored) return;
  const { record } = stored;
  const takenIds = record.edits.map((edit) => edit.id);
  const ownEdits = state.edits.filter((edit) => !takenIds.includes(edit.id));
  changeInputs({
    edits: [...record.edits, ...ownEdits],
    rules: { ...record.rules, ...state.rules },
    present: state.present ?? recentTicks(record),
    takenRecords: [...state.takenRecords, record],
  });
}

/**
 * Removes a record. If it holds edits, the user is asked first.
 * @param {StoredRecord} record
 */
export function discardRecord(record) {
  const discard = () => {
    removeRecord(record);
    update({});
  };
  if (record.kind === "last club" || record.edits.length === 0) {
    discard();
    return;
  }
  const changes = countedChanges(record.edits.length, "change");
  askUser({
    text: `Discard the ${changes} that this browser keeps for ${record.name}? That cannot be undone.`,
    choices: [{ label: "Discard", take: discard }],
  });
}

/**
 * Opens the last club's file again. It must be called within a click, for the browser to ask.
 * @param {LastClubRecord} record
 */
export async function reopenLastClub(record) {
  const { handle } = record;
  try {
    await handle.requestPermission({ mode: "read" });
    await takeFiles([{ file: await handle.getFile(), handle }], "open");
    update({ failure: state.failure, present: recentTicks(record) });
  } catch (error) {
    const text = `${handle.name} could not be opened. It may have been moved, or the browser was not allowed to read it. Choose it or drop it here.`;
    update({ failure: { text, details: String(error) } });
  }
}
