// The types that only the script has. Those that it shares with Python are in protocol.d.ts.

/** Anything that Preact can draw. A null is a part that is left out. */
type View = import("preact").ComponentChildren;

/** An open file. */
interface Upload extends InputFile {
  kind: FileKind;
  /** Where `name` may have been numbered, to tell it from another open file. */
  nameOnDisk?: string;
  /** Where the browser can read the file again, and write it. */
  handle?: FileSystemFileHandle;
  /** Whether the bytes are those that a save made, and so prove nothing of what the disk has. */
  isFromSave?: boolean;
}

/** A file was added under the name of an open one. Both are given by the names now shown. */
interface Namesake {
  /** How the new file compares with the open one. */
  relation: "identical" | "longer" | "different";
  older: string;
  newer: string;
}

/** A set-up as localStorage holds it. */
interface StoredSetup extends Setup {
  storedAt: number;
}

/** What the first release stored of a log. */
interface ReleasedMemory {
  id: number;
  headers: string[];
  players: string[];
  rules: FormRules;
  sheets: string[];
  had_list: boolean;
}

/** A reply, with the stamp that its inputs had. */
interface KeptReply {
  stamp: string;
  reply: SoFar<Replies[keyof Replies]>;
}

/** Something that the user asked for. It stays in the queue until it is done or dropped. */
interface Task {
  /** What to say while it runs. */
  label: string;
  /** A change of the club outlives a failure. The others then wait for Try again. */
  kind: "change" | "save" | "other";
  run: () => Promise<void>;
  onDropped?: () => void;
}

/** An answer to a question. `take` runs within the click, so it may open a file picker. */
interface Choice {
  label: string;
  take: () => void;
}

/** A question for the user, which can also be cancelled. */
interface AskedQuestion {
  text: string;
  notes?: string[];
  /** The likeliest first. */
  choices: Choice[];
  cancelLabel?: string;
  onCancel?: () => void;
}

/** An action that Python refused. Another try at it has the same subject. */
interface RefusedAction {
  subject: string;
  refusal: Message;
}

/** A file that was asked for, and what to say while it is made. */
interface QueuedDownload {
  request: DownloadRequest;
  label: string;
}

/** Something that went wrong in the app itself, and not in the user's log. */
interface Failure {
  text: string;
  details?: string;
  /** The work that was cut short, if any. No more is started until the user acts. */
  unfinished?: UnfinishedWork;
}

/** What the user had asked for when Python stopped. The view's own replies need no note. */
interface UnfinishedWork {
  tasks: Task[];
  queuedDownloads: QueuedDownload[];
  wantsTuning: boolean;
}

/** What Python is doing, and the share of it that is done, which is 0 if that is not known. */
interface Progress {
  label: string;
  share: number;
}

/** A message from the worker. It has just one of these. */
interface WorkerMessage {
  isReady?: boolean;
  progress?: { activity: string; share: number };
  reply?: Replies[keyof Replies];
  failure?: string;
}

/** What has been chosen in Tonight. What is left out is as the club usually has it. */
interface NightChoices extends RoundChoices {
  play?: Play;
  teams?: number;
  apart?: string[];
  /** Among the names to tick. */
  search?: string;
}

/** What has been chosen in the competition that is open. */
interface CompetitionChoices extends RoundChoices {
  name: string;
  /** Those who miss the next round of a Swiss. */
  absent?: string[];
  /** Its name and terms as they are being changed. */
  terms?: TypedTerms;
}

/** What has been chosen among the rounds of a night or of a competition. */
interface RoundChoices {
  /** The label of the round that is on the screen. It may be left out for the present one. */
  shownRound?: string;
  /** Whether the boards are for swapping and dropping, and not for results. */
  isArranging?: boolean;
  /** The first of two players to be swapped. */
  picked?: string;
  isPairing?: boolean;
  /** Whether a round was just drawn, and has yet to be brought onto the screen. */
  isRoundUnseen?: boolean;
}

type MenuOption = [value: string, label: string];

/** What a view has of a reply, which may be a refusal, or may not have come yet. */
type SoFar<SomeReply> = Partial<SomeReply & Refusal>;
