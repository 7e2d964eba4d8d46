// The notes of earlier saves, and what they and the drafts mean for the files that are open.

import { clubName, isStale, PASTED_NAME, recordsToCheck, state } from "../state.js";
import { checksumOf } from "./disk.js";
import { loadRecords, RECORD_VERSION, removeRecord, storeRecord } from "./records.js";

/** Of the receipts that hold no edits any more, only so many are kept. */
const MOST_SETTLED_RECEIPTS = 20;

/** Gives the receipts, the latest first. */
export function storedReceipts() {
  return state.records.filter((record) => record.kind === "receipt");
}

/**
 * Gives the checksum of each of some files.
 * @param {Upload[]} files
 */
function checksumsOf(files) {
  return files.map(({ data }) => checksumOf(data));
}

/**
 * Gives the receipt of the save that wrote one of these files, if there is one.
 * @param {Upload[]} files
 */
function receiptOf(files) {
  return storedReceipts().find(({ checksum }) => checksumsOf(files).includes(checksum));
}

/**
 * Gives the records that a save has made out of date: the handle of the file that it leaves
 * behind, and the oldest receipts that hold no edits.
 * @param {Upload[]} leftBehind
 */
function outdatedRecords(leftBehind) {
  const settled = storedReceipts().filter(({ edits }) => edits.length === 0);
  const lastClubs = state.records.filter((record) => {
    if (record.kind !== "last club") return false;
    return leftBehind.some(({ handle }) => handle?.name === record.handle.name);
  });
  return [...settled.slice(MOST_SETTLED_RECEIPTS), ...lastClubs];
}

/**
 * Stores the receipt of a save. It takes over the receipt of the save before, if there was one.
 * @param {MadeBook} book
 * @param {Upload} saved The file as it was written.
 */
export async function storeReceipt({ reply, files, rules, edits }, saved) {
  await loadRecords();
  const earlier = receiptOf(files);
  const leftBehind = files.filter(({ handle }) => !handle || handle !== saved.handle);
  const pasted = files.filter(({ name }) => name === PASTED_NAME);
  const unsettled = earlier?.edits.length ? earlier : undefined;
  const standsAlone = pasted.length === files.length;
  const start = unsettled ?? { mark: reply.club.mark, rules, standsAlone, edits: [] };
  const savedEdits = edits.filter(({ id }) => reply.saved.includes(id));
  /** @type {ReceiptRecord} */
  const receipt = {
    kind: "receipt",
    version: RECORD_VERSION,
    id: earlier?.id ?? `receipt ${checksumOf(saved.data)}`,
    storedAt: Date.now(),
    name: clubName(),
    mark: start.mark,
    edits: [...start.edits, ...savedEdits],
    rules: start.rules,
    standsAlone: start.standsAlone,
    savedAs: saved.name,
    isDownload: !saved.handle,
    checksum: checksumOf(saved.data),
    olderFiles: [...(earlier?.olderFiles ?? []), ...checksumsOf(leftBehind)],
  };
  const needsCells = standsAlone && savedEdits.length > 0;
  await storeRecord(receipt, needsCells ? pasted : undefined);
  for (const record of outdatedRecords(leftBehind)) removeRecord(record);
}

/** Gives the drafts and receipts that belong to the open files, each with how it fits them. */
function fittingRecords() {
  if (isStale("drafts")) return [];
  /** @type {SoFar<DraftsReply>} */
  const { drafts = [] } = state.replies.drafts?.reply ?? {};
  return recordsToCheck().flatMap((record) => {
    const fit = drafts.find(({ id }) => id === record.id);
    return fit ? [{ record, lacking: fit.unsaved + fit.misfits }] : [];
  });
}

/** Gives the drafts and receipts with edits that the open files lack, and how many those are. */
export function offeredRecords() {
  return fittingRecords().filter(({ lacking }) => lacking > 0);
}

/** Gives the receipt of a copy that was saved in place of the open files, if there is one. */
export function newerCopy() {
  if (state.files.length === 0) return undefined;
  return storedReceipts().find(({ olderFiles, checksum }) => {
    const open = checksumsOf(state.files);
    return !open.includes(checksum) && open.every((each) => olderFiles.includes(each));
  });
}

/** Forgets the stored edits that a file from the disk has proved to hold. */
export function forgetWhatIsSaved() {
  if (state.files.length !== 1 || state.files[0].isFromSave) return;
  const [file] = state.files;
  for (const { record, lacking } of fittingRecords()) {
    if (lacking > 0) continue;
    if (record.kind === "draft" || record.olderFiles.length === 0) {
      removeRecord(record);
    } else {
      // It stays to warn of the older files.
      removeRecord(record, { ...record, edits: [], rules: {}, checksum: checksumOf(file.data) });
    }
  }
}
