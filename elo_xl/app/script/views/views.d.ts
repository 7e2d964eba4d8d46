// The types of the tabs, and of the forms in which games, players and a new club are typed.

/** One of a tab's views. */
interface TabView {
  /** What `state.view` is while it is shown. */
  key: string;
  label: string;
  draw: () => View;
  /** The heading under which it is listed among its tab's views. */
  group?: string;
}

/** A tab. It opens on its first view. */
interface Tab {
  label: string;
  views: TabView[];
  /** Gives the number for its badge. */
  countToCheck?: () => number;
}

/** A side on the form for a game, as typed. */
interface TypedSide {
  names: string[];
  /** In a finishing order. Blank is the place at which the side is listed. */
  place: string;
}

/** The form for a game, as typed. */
interface GameForm {
  /** The id of the game that it corrects, or blank for a new one. */
  game: string;
  date: string;
  sides: TypedSide[];
  /** Blank until one is chosen. */
  result: GameEntry["result"] | "";
  points: string;
  /** By header, the texts for the organiser's own columns. */
  cells: Record<string, string>;
  isNeutral: boolean;
  isSending: boolean;
}

/** The form for a player, as typed. */
interface PlayerForm {
  /** The player whom it changes, or blank for a new one. */
  player: string;
  name: string;
  rating: string;
  shortName: string;
  /** The player with whom this one is to be joined. */
  sameAs: string;
  isSending: boolean;
}
