// The cards that offer what the browser has kept, on the start screen and beside an open book.

import { state } from "../state.js";
import { button, foldedAway, h, isolated, paragraph, row, smallPrint } from "../views/controls.js";
import { fileChooser } from "../views/files.js";
import { countedChanges } from "./leaving.js";
import { newerCopy, offeredRecords } from "./receipts.js";
import { discardRecord, reopenLastClub, resumeRecord, takeRecordsEdits } from "./resuming.js";

/**
 * Says when a record was stored, as "31 Mar 2026, 19:45".
 * @param {StoredRecord} record
 */
function whenStored({ storedAt }) {
  return new Date(storedAt).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

/**
 * Draws a name in bold.
 * @param {string} name
 */
function boldName(name) {
  return h("b", null, isolated(name));
}

/**
 * Draws a card that offers a record.
 * @param {StoredRecord} record
 * @param {boolean} isWarning
 * @param {View[]} children
 */
function keptCard(record, isWarning, ...children) {
  return h(
    "section",
    { key: record.id, class: isWarning ? "card kept warning" : "card kept" },
    ...children,
  );
}

/**
 * Draws the buttons that take a record's edits, and that discard them.
 * @param {StoredRecord} record
 * @param {string} label
 * @param {(id: string) => void} take
 */
function takeOrDiscard(record, label, take) {
  const takeButton = button(label, () => take(record.id), { class: "main" });
  return row(
    takeButton,
    button("Discard", () => discardRecord(record)),
  );
}

/**
 * Says when a draft was left, and what its last edit was.
 * @param {DraftRecord} draft
 */
function lastEditLine(draft) {
  return smallPrint([
    "The last was “",
    isolated(draft.edits.at(-1)?.label ?? ""),
    `”, on ${whenStored(draft)}.`,
  ]);
}

/**
 * Offers to go on with a draft.
 * @param {DraftRecord} draft
 */
function draftCard(draft) {
  const text = paragraph(boldName(draft.name), ` has ${countedChanges(draft.edits.length)}.`);
  return keptCard(
    draft,
    true,
    text,
    lastEditLine(draft),
    takeOrDiscard(draft, "Go on", resumeRecord),
  );
}

/**
 * Names the download that is a club's file, and says what to do if it is lost.
 * @param {ReceiptRecord} receipt
 */
function downloadedCard(receipt) {
  const text = [
    boldName(receipt.name),
    ` was downloaded on ${whenStored(receipt)} as `,
    boldName(receipt.savedAs),
    ". Open that file to go on.",
  ];
  const cure = receipt.standsAlone
    ? takeOrDiscard(receipt, "Bring the club back", resumeRecord)
    : [
        paragraph("Open the file that you had before, and the changes are offered again."),
        row(button("Discard", () => discardRecord(receipt))),
      ];
  return keptCard(receipt, false, paragraph(text), foldedAway("If the download is lost", cure));
}

/**
 * Offers to open the last club again.
 * @param {LastClubRecord} record
 */
function lastClubCard(record) {
  const text = paragraph(boldName(record.name), ` was open on ${whenStored(record)}.`);
  const reopen = button(["Open ", isolated(record.handle.name)], () => reopenLastClub(record), {
    class: "main",
  });
  return keptCard(
    record,
    false,
    text,
    row(
      reopen,
      button("Forget", () => discardRecord(record)),
    ),
  );
}

/** Draws what the browser has kept, for the start screen. */
export function keptOnStartScreen() {
  const drafts = state.records.filter((record) => record.kind === "draft");
  // A club that has a draft goes on from that.
  const others = state.records.filter(({ name }) => !drafts.some((draft) => draft.name === name));
  const otherCards = others.map((record) => {
    if (record.kind === "last club") return lastClubCard(record);
    const isUnseenDownload =
      record.kind === "receipt" && record.isDownload && record.edits.length > 0;
    return isUnseenDownload ? downloadedCard(record) : null;
  });
  return [drafts.map(draftCard), otherCards];
}

/**
 * Warns that a copy was saved in place of the open file.
 * @param {ReceiptRecord} receipt
 */
function newerCopyLine(receipt) {
  return paragraph(
    `A newer copy was saved on ${whenStored(receipt)} as `,
    boldName(receipt.savedAs),
    ". That is the club's file, so open it instead.",
  );
}

/** Draws the button with which the newer copy is chosen. A page cannot open a download itself. */
function newerCopyChooser() {
  return fileChooser("Open the newer copy", "open", "main");
}

/**
 * Offers the edits of a draft or a receipt that the open files lack.
 * @param {{record: DraftRecord | ReceiptRecord, lacking: number}} offer
 */
function lackingCard({ record, lacking }) {
  if (record.kind === "draft") {
    const text = paragraph(`This browser has kept ${countedChanges(lacking)} for this club.`);
    return keptCard(
      record,
      true,
      text,
      lastEditLine(record),
      takeOrDiscard(record, "Go on with them", takeRecordsEdits),
    );
  }
  const changes = countedChanges(lacking, "change");
  if (record.isDownload || record === newerCopy()) {
    const text = paragraph(
      `If it is lost, this browser still has the ${changes} that this file lacks.`,
    );
    const add = button("Add the changes here", () => takeRecordsEdits(record.id));
    const forget = button("Forget them, and keep to this file", () => discardRecord(record));
    const ifLost = foldedAway("If that copy is lost or not wanted", [text, row(add, forget)]);
    return keptCard(record, true, newerCopyLine(record), row(newerCopyChooser()), ifLost);
  }
  const text = paragraph(
    `This file lacks ${changes} that you saved in `,
    boldName(record.savedAs),
    ` on ${whenStored(record)}. It may be an older copy, or another program may have saved over it.`,
  );
  return keptCard(
    record,
    true,
    text,
    takeOrDiscard(record, "Add the changes here", takeRecordsEdits),
  );
}

/** Draws the kept edits that the open files lack, and the warning that they are an older copy. */
export function keptForOpenFiles() {
  if (state.isExample) return null;
  const offers = offeredRecords();
  const cards = offers.map(lackingCard);
  const newer = newerCopy();
  const isDealtWith = [...offers.map(({ record }) => record), ...state.takenRecords].some(
    ({ id }) => id === newer?.id,
  );
  if (newer && !isDealtWith) {
    const stay = button("Keep to this file", () => discardRecord(newer));
    cards.unshift(keptCard(newer, true, newerCopyLine(newer), row(newerCopyChooser(), stay)));
  }
  return cards;
}
