/** What `players.py` writes. Ratings and changes are in tenths, and a day is an ordinal or 0. */
type Fact = [label: string, value: string];
type Side = [end: number, ...players: number[]];
type Game = [day: number, ...sides: Side[]];

interface Career {
  id: number;
  played: number;
  streaks: Fact[];
  /** The games that were kept, oldest first, and what each did to the rating. */
  games: number[];
  changes: number[];
  /** The chart's points: after how many games, on what day, and the rating. */
  turns: number[];
  days: number[];
  ratings: number[];
  /** How many there are; then for each that was kept, who, wins, draws and losses. */
  rivals: number[];
  partners: number[];
}

interface Book {
  names: string[];
  ends: [mark: string, result: string][];
  games: Game[];
  players: Career[];
}

interface Data {
  digits: number;
  books: Book[];
  tables: { name: string; book: number; facts: [name: string, facts: Fact[]][] }[];
}
