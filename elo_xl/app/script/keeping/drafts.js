// Keeps what the browser stores in step with the state: this tab's draft, and the last club.
// Each tab writes only a draft of its own, so two tabs cannot undo each other.

import { clubName, latestRatings, state } from "../state.js";
import { RECORD_VERSION, removeRecord, storeRecord } from "./records.js";

const LAST_CLUB_ID = "last club";

/** @type {{record: DraftRecord, files: Upload[]} | undefined} What this tab last stored. */
let lastWritten;
/** @type {{handle: FileSystemFileHandle, name: string, present?: string[]} | undefined} */
let lastClubWritten;

/** Tells whether the draft that was last stored is that of the state as it is now. */
function isDraftUpToDate() {
  if (!lastWritten) return false;
  const { record, files } = lastWritten;
  return (
    record.id === state.draftId &&
    record.edits === state.edits &&
    record.rules === state.rules &&
    record.present === state.present &&
    record.mark === (state.club?.mark ?? record.mark) &&
    record.name === clubName() &&
    files === state.files
  );
}

/** Stores this tab's draft. Once it is stored, the records that were taken into it can go. */
async function writeDraft() {
  const { draftId, edits, rules, present, files, takenRecords } = state;
  const earlier = lastWritten?.record.id === draftId ? lastWritten : undefined;
  /** @type {DraftRecord} */
  const record = {
    kind: "draft",
    version: RECORD_VERSION,
    id: draftId,
    storedAt: Date.now(),
    name: clubName(),
    mark: state.club?.mark ?? earlier?.record.mark ?? state.markTaken,
    edits,
    rules,
    present,
  };
  lastWritten = { record, files };
  const areFilesNew = files !== earlier?.files || !state.canKeep;
  const isKept = await storeRecord(record, files, areFilesNew);
  if (isKept) {
    for (const taken of takenRecords.splice(0)) removeRecord(taken);
  }
  if (isKept !== state.canKeep) {
    state.canKeep = isKept;
    state.draw();
  }
}

/** Stores this tab's draft if it has changed, or removes it once it has no edits. */
function keepDraft() {
  if (state.isExample) return;
  if (state.edits.length > 0) {
    if (!isDraftUpToDate()) writeDraft();
  } else if (lastWritten?.record.id === state.draftId) {
    removeRecord(lastWritten.record);
    lastWritten = undefined;
  }
}

/** Notes the open league as the one to offer after a reload, if it has a handle. */
function keepLastClub() {
  const handle = state.files.length === 1 ? state.files[0].handle : undefined;
  if (!handle || state.needsReading || !latestRatings().is_league) return;
  const { present } = state;
  const name = clubName();
  const last = lastClubWritten;
  if (last?.handle === handle && last.name === name && last.present === present) return;
  lastClubWritten = { handle, name, present };
  const storedAt = Date.now();
  storeRecord({
    kind: "last club",
    version: RECORD_VERSION,
    id: LAST_CLUB_ID,
    storedAt,
    ...lastClubWritten,
  });
}

/** Stores whatever has changed. It is called whenever the app is drawn. */
export function keepState() {
  keepDraft();
  keepLastClub();
}

/** Stores this tab's draft again if another tab has taken or discarded it. */
export function restoreOwnDraft() {
  const isStored = state.records.some(({ id }) => id === state.draftId);
  if (isStored) return;
  lastWritten = undefined;
  keepDraft();
}
