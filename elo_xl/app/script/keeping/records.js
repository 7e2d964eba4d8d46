// The records that the browser keeps in IndexedDB. `state.records` has them as last read.
// A record's files are kept apart from it, so that an edit does not write their bytes again.

import { state } from "../state.js";

const DATABASE_NAME = "elo_xl";
const RECORD_STORE = "records";
const FILE_STORE = "files";
export const RECORD_VERSION = 1;

/** @type {Promise<IDBDatabase> | undefined} */
let openDatabase;
/** How often this tab has stored or removed a record. */
let writeCount = 0;

/** Opens the database, and makes it at the first visit. */
function connectToDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE_NAME);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(RECORD_STORE, { keyPath: "id" });
      request.result.createObjectStore(FILE_STORE);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Uses both stores in one transaction, and gives what `use` gave once all of it is on the disk.
 * Transactions run in the order of the calls.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(records: IDBObjectStore, files: IDBObjectStore) => Result} use
 * @returns {Promise<Result>}
 */
async function inTransaction(mode, use) {
  openDatabase ??= connectToDatabase();
  try {
    const database = await openDatabase;
    const stores = [RECORD_STORE, FILE_STORE];
    const transaction = database.transaction(stores, mode, { durability: "strict" });
    const result = use(transaction.objectStore(RECORD_STORE), transaction.objectStore(FILE_STORE));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return result;
  } catch (error) {
    openDatabase = undefined; // the browser may have closed it, and the next try opens it again
    throw error;
  }
}

/** Reads the records into the state, the latest first. Those of a later version are left alone. */
export async function loadRecords() {
  try {
    const countBefore = writeCount;
    const request = await inTransaction("readonly", (records) => records.getAll());
    if (writeCount !== countBefore) {
      await loadRecords(); // what was read is already out of date
      return;
    }
    const known = request.result.filter(({ version }) => version === RECORD_VERSION);
    state.records = known.sort((a, b) => b.storedAt - a.storedAt);
  } catch {
    state.canKeep = false;
  }
}

/**
 * Gives a record as it is stored now, with its files. It is missing if another tab has removed it.
 * @param {string} id
 * @returns {Promise<{record?: StoredRecord, files: Upload[]}>}
 */
export async function readRecord(id) {
  const [record, files] = await inTransaction("readonly", (records, filesById) => {
    return [records.get(id), filesById.get(id)];
  });
  return { record: record.result, files: files.result ?? [] };
}

/**
 * Stores a record, and tells whether the browser took it.
 * @param {StoredRecord} record
 * @param {Upload[]} [files] They are written if they are new, or the record is not there.
 * @param {boolean} areFilesNew
 */
export async function storeRecord(record, files, areFilesNew = true) {
  writeCount += 1;
  state.records = [record, ...state.records.filter(({ id }) => id !== record.id)];
  try {
    await inTransaction("readwrite", (records, filesById) => {
      const count = records.count(record.id);
      records.put(record);
      count.onsuccess = () => {
        if (files && (areFilesNew || count.result === 0)) filesById.put(files, record.id);
      };
    });
    return true;
  } catch {
    return false;
  }
}

/**
 * Removes a record and its files, unless another tab has written it since it was read. Another
 * record may take its place.
 * @param {StoredRecord} record
 * @param {StoredRecord} [replacement]
 */
export async function removeRecord({ id, storedAt }, replacement) {
  writeCount += 1;
  const others = state.records.filter((other) => other.id !== id);
  state.records = replacement ? [...others, replacement] : others;
  const removal = inTransaction("readwrite", (records, filesById) => {
    const stored = records.get(id);
    stored.onsuccess = () => {
      if (stored.result?.storedAt > storedAt) return;
      records.delete(id);
      filesById.delete(id);
      if (replacement) records.put(replacement);
    };
  });
  await removal.catch(() => {}); // it is then offered again, which loses nothing
}
