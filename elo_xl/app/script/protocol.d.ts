/** What `protocol.py` and `form.py` give. */
type View = import("preact").ComponentChildren;
type Given = Record<string, string | string[]>;
type Kind = "games" | "players" | "rules" | "";

interface Upload {
  name: string;
  data: Uint8Array;
  kind: Kind;
  /** Where `name` may have been numbered, to tell it from another open file. */
  nameOnDisk?: string;
}

/** A file was added under the name of an open one. Both are given by the names now shown. */
interface Namesake {
  is: "identical" | "longer" | "different";
  older: string;
  newer: string;
}

interface Remembered {
  id: number;
  headers: string[];
  players: string[];
  rules: Given;
  sheets: string[];
  had_list: boolean;
}

interface LeagueWishes {
  capacity?: string;
  doubles?: boolean;
  new_season?: boolean;
  regression?: string;
}

interface Asked {
  job: string;
  files?: Upload[];
  rules?: Given;
  offered?: string[];
  memories?: Remembered[];
  suffix?: string;
  league?: LeagueWishes;
}

interface Message {
  text: string;
  rows: [number, string[]][];
  columns: number[];
  controls: { rule: string; value: string }[];
}

interface ReadingView {
  columns: { name: string; header: string; cells: string[]; role: string }[];
  roles: Record<string, string[]>;
  words: { word: string; meaning: string; count: number; choices: string[] }[];
  is_fixed: boolean;
}

interface TableView {
  titles: string[];
  are_text: boolean[];
  rows: string[][];
  total: number;
  about: string;
}

interface Answer {
  refusal?: Message;
  warnings?: Message[];
  notices?: Message[];
  rules?: Given;
  kinds?: Kind[];
  sheets?: string[];
  reading?: ReadingView;
  settings?: Record<string, string>;
  is_league?: boolean;
  recalled?: number;
  memory?: Omit<Remembered, "id">;
  title?: string;
  table?: TableView;
  players?: [string, boolean][];
  groupings?: string[];
  advice?: Given;
  remarks?: string[];
  download?: { name: string; data: Uint8Array<ArrayBuffer> };
}

interface Field {
  name: string;
  label: string;
  meaning: string;
  topic: string;
  kind: "text" | "menu" | "date" | "ticks";
  choices: string[];
  default: string;
  jobs: string[];
}

interface Declaration {
  fields: Field[];
  topics: Record<string, string>;
  of_one_job: string[];
  usual: string[];
  roles: Record<string, string>;
  sides: [string, string][];
  starting_points: Record<string, Given>;
  examples: Record<string, string>;
  most_bytes: number;
  too_large: string;
}
