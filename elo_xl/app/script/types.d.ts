// The types that only the script has. Those that it shares with Python are in protocol.d.ts.

type View = import("preact").ComponentChildren;

interface Upload extends InputFile {
  kind: FileKind;
  /** Where `name` may have been numbered, to tell it from another open file. */
  nameOnDisk?: string;
}

/** A file was added under the name of an open one. Both are given by the names now shown. */
interface Namesake {
  is: "identical" | "longer" | "different";
  older: string;
  newer: string;
}

/** A memory as localStorage holds it. */
interface Remembered extends Memory {
  id: number;
}

/** What a view has of a reply, which may be a refusal, or may not have come yet. */
type SoFar<SomeReply> = Partial<SomeReply & Refusal>;
