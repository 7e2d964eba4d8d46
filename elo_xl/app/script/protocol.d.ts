// Generated from protocol.py. After a change there, run: python -m elo_xl.app.making.typescript

type FormRules = Record<string, string | string[]>;

type FileKind = "games" | "players" | "rules" | "";

type DownloadRequest = ResultFileRequest | LeagueRequest | RulesFileRequest | CalculatorRequest;

type AnyRequest = RatingsRequest | TableRequest | TuningRequest | ResultFileRequest | LeagueRequest | RulesFileRequest | CalculatorRequest;

/** A file that the user has opened. */
interface InputFile {
  name: string;
  data: Uint8Array<ArrayBuffer>;
  kind?: FileKind;
}

/** What is needed to know a log again. It holds no game. */
interface LogTraits {
  columns: [number, string][];
  players: string[];
  checksums: number[];
  run_length: number;
  sheets: string[];
  file: string;
}

/** A log's rules under a name, as the browser stores them. Old ones must still open. */
interface Setup {
  id: string;
  name: string;
  rules: FormRules;
  log: LogTraits;
  had_list: boolean;
}

/** Where the page stands with the set-ups. A reply gives the one for the next request. */
interface SetupUse {
  wish: "find" | "offer" | "keep" | "take" | "adopt";
  id: string;
  rules: FormRules;
  made_from: string;
  likely: string[];
}

/** The browser's set-ups, and which is in use. */
interface Memory {
  setups: Setup[];
  use: SetupUse;
  new_id: string;
}

/** What became of the set-ups in a request, and what the browser is to store or remove. */
interface SetupNews {
  use: SetupUse;
  is_own: boolean;
  store?: Setup;
  forget?: string;
}

/** The options beside the buttons that download a league. */
interface LeagueWishes {
  capacity?: string;
  doubles?: boolean;
  new_season?: boolean;
  regression?: string;
  live?: boolean;
}

/** A rule that would end a problem. A blank value is for the user to give. */
interface Control {
  rule: string;
  value: string;
}

/** A problem in the app's words, with the cells that it is about and the controls to end it. */
interface Message {
  text: string;
  rows: [number, string[]][];
  columns: number[];
  controls: Control[];
  column_menus?: number[];
  word_menus?: string[];
}

/** A column of the log, with its first cells. */
interface ColumnView {
  name: string;
  header: string;
  cells: string[];
  role: string;
}

/** A word that the log uses for a result or a status, with the meanings that it may be given. */
interface WordView {
  word: string;
  meaning: string;
  count: number;
  choices: string[];
}

/** How the log was read, or would be. */
interface ReadingView {
  columns: ColumnView[];
  roles: Record<string, string[]>;
  words: WordView[];
  is_fixed: boolean;
}

/** The top of a table, as text. */
interface TableView {
  titles: string[];
  are_text: boolean[];
  rows: string[][];
  total: number;
  about: string;
}

/** A file for the browser to save. */
interface Download {
  name: string;
  data: Uint8Array<ArrayBuffer>;
}

/** The open files and the form's rules. Python keeps nothing, so each request brings them. */
interface Inputs {
  files?: InputFile[];
  rules?: FormRules;
}

/** Asks for the leaderboard, and for all that the page's menus need to know of the files. */
interface RatingsRequest {
  files?: InputFile[];
  rules?: FormRules;
  wants: "ratings";
  offered?: string[];
  memory?: Memory;
}

/** Asks for the table of a job. */
interface TableRequest {
  files?: InputFile[];
  rules?: FormRules;
  wants: "table";
  job: string;
}

/** Asks for the rules that forecast the log best. */
interface TuningRequest {
  files?: InputFile[];
  rules?: FormRules;
  wants: "tuning";
}

/** Asks for a job's result as a file, in the format that the suffix names. */
interface ResultFileRequest {
  files?: InputFile[];
  rules?: FormRules;
  wants: "result file";
  job: string;
  suffix: string;
}

/** Asks for a league, which is empty if no log is open. */
interface LeagueRequest {
  files?: InputFile[];
  rules?: FormRules;
  wants: "league";
  league?: LeagueWishes;
}

/** Asks for the rules as a file. */
interface RulesFileRequest {
  files?: InputFile[];
  rules?: FormRules;
  wants: "rules file";
}

/** Asks for the calculator workbook. */
interface CalculatorRequest {
  wants: "calculator";
}

/** What every reply has. */
interface Reply {
  warnings: Message[];
  notices: Message[];
}

/** The reply to any request whose input cannot be used. */
interface Refusal {
  warnings: Message[];
  notices: Message[];
  refusal: Message;
}

/** The leaderboard and the menus' data. A log that is refused keeps its menus, to mend it. */
interface RatingsReply {
  warnings: Message[];
  notices: Message[];
  rules: FormRules;
  kinds: FileKind[];
  sheets: string[];
  is_league: boolean;
  settings: Record<string, string>;
  players: [string, boolean][];
  groupings: string[];
  reading?: ReadingView;
  setups?: SetupNews;
  refusal?: Message;
  title?: string;
  table?: TableView;
}

/** A job's table, and the remarks that go under it. */
interface TableReply {
  warnings: Message[];
  notices: Message[];
  table: TableView;
  remarks: string[];
}

/** The rules that would forecast better, and the remarks that say by how much. */
interface TuningReply {
  warnings: Message[];
  notices: Message[];
  advice: Record<string, string>;
  remarks: string[];
}

/** A file that was asked for. */
interface DownloadReply {
  warnings: Message[];
  notices: Message[];
  download: Download;
}

/** The control for one rule. */
interface Field {
  name: string;
  label: string;
  meaning: string;
  topic: string;
  kind: "text" | "menu" | "date" | "ticks";
  choices: string[];
  default: string;
  needs: string;
  jobs: string[];
}

/** The tab of a job that needs no special view. */
interface JobView {
  job: string;
  tab: string;
  heading: string;
  rules_heading: string;
}

/** All that the script needs to know of the rules and the jobs. */
interface Declaration {
  fields: Field[];
  job_views: JobView[];
  topics: Record<string, string>;
  of_one_job: string[];
  usual: string[];
  roles: Record<string, string>;
  sides: [string, string][];
  starting_points: Record<string, Record<string, string>>;
  beyond_plain_elo: string[];
  beyond_a_league: string[];
  examples: Record<string, string>;
  most_bytes: number;
  too_large: string;
}

/** The reply to each request, by what it wants. */
interface Replies {
  "ratings": RatingsReply | Refusal;
  "table": TableReply | Refusal;
  "tuning": TuningReply | Refusal;
  "result file": DownloadReply | Refusal;
  "league": DownloadReply | Refusal;
  "rules file": DownloadReply | Refusal;
  "calculator": DownloadReply | Refusal;
}
