// What the browser keeps in IndexedDB, and what a save passes from step to step.

/** What every stored record has. Records of this version must keep opening. */
interface RecordHead {
  version: 1;
  id: string;
  /** In milliseconds. It also tells whether another tab has written the record since it was read. */
  storedAt: number;
  /** The club's, or else its first file's. */
  name: string;
}

/** The unsaved edits of one tab. Its files are stored beside it. */
interface DraftRecord extends RecordHead {
  kind: "draft";
  mark: string;
  edits: Edit[];
  rules: FormRules;
  present?: string[];
}

/**
 * The note of a save. A download can be lost, and another program can write over a file, so it
 * keeps the edits until a file that has them is read from the disk.
 */
interface ReceiptRecord extends RecordHead {
  kind: "receipt";
  /** Of the book for which the first of the edits was made. */
  mark: string;
  edits: Edit[];
  rules: FormRules;
  /** Whether the edits need no file on the disk. Pasted cells are then stored beside it. */
  standsAlone: boolean;
  savedAs: string;
  isDownload: boolean;
  checksum: string;
  /** The checksums of the files that it takes the place of, and that may still be on the disk. */
  olderFiles: string[];
}

/** The league that was last open, if the browser gave a handle. */
interface LastClubRecord extends RecordHead {
  kind: "last club";
  handle: FileSystemFileHandle;
  present?: string[];
}

type StoredRecord = DraftRecord | ReceiptRecord | LastClubRecord;

/** A file that was chosen or dropped. */
interface ChosenFile {
  file: File;
  handle?: FileSystemFileHandle;
}

/** A workbook that Python has made, with the inputs that it was made of. */
interface MadeBook {
  reply: SaveReply;
  files: Upload[];
  rules: FormRules;
  edits: Edit[];
}

/** How a save is to go. */
interface SaveWishes {
  /** Whether to go without the rules that formulas cannot follow. */
  live: boolean;
  /** Whether the user has agreed to a book of values. */
  takesValues: boolean;
  /** The texts of the warnings in spite of which the user has agreed to save. */
  seenWarnings: string[];
  /** How often the file has changed under this save. */
  restarts: number;
}

/** Something that the user is told, until they close it. */
interface News {
  heading: string;
  text: string;
  warnings?: Message[];
  notices?: Message[];
}
