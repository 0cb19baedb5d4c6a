// What a room sends, as docs/reference/protocol.md describes it.

export type Game = "memory" | "match" | "quiz" | "spell" | "shared";
export type Phase = "waiting" | "playing" | "over";

export interface Face {
  label: string;
  kind: "text" | "colour" | "picture" | "sound";
  has_words?: boolean;
  colour?: string;
  is_light?: boolean;
  card?: string;
  picture?: string;
  sound?: string;
  speech?: string;
  reading?: string;
  language?: string;
}

/** One that is face down has only its state and its place. */
export interface Tile extends Face {
  state: "down" | "up" | "open" | "picked" | "matched";
  row: number;
  column: number;
  is_answer?: boolean;
}

export interface Marked {
  mark: "right" | "slip" | "wrong";
  chosen: number[];
  right_choice: number | null;
  answer: Face;
  difference: [typed: string, right: string, differs: boolean][];
}

/** Each game has only its own fields. */
export interface View {
  activity: "memory" | "match" | "quiz" | "spell";
  tiles: Tile[];
  names: string[];
  scores: number[];
  guesses: number;
  turn: number;
  done: number;
  total: number;
  prompt: Face;
  choices: Face[];
  letters: string;
  language?: string;
  marked?: Marked;
}

export interface Told {
  pushed?: boolean;
  error?: string;
  farewell?: "removed" | "replaced" | "closed";
  token?: string;
  badge?: string;
}

export interface ToPupil extends Told {
  room: {
    code: string;
    deck: string;
    phase: Phase;
    round: number;
    activity: Game | null;
    longest_label: number;
    name: string;
  };
  over: boolean;
  view?: View;
  summary?: string;
  missed?: [Face, Face][];
}

export interface InPlay extends ToPupil {
  view: View;
  paused?: View;
  events: { type: string; row?: number; column?: number; tile?: number }[];
  legal: string[];
  news: string[];
  seat?: number;
  away?: (boolean | null)[];
}

/** How finished homework went. */
export interface Result {
  summary: string;
  in_full: string;
  percent: number;
  missed: [Face, Face][];
  code: string;
}

export interface InHomework extends InPlay {
  pairs_before: number;
  pairs: number;
  result: Result | null;
}

/** Where a pupil's way through homework is kept. */
export interface Keeper {
  read(name: string): string;
  /** Returns false if it has run out of room. */
  write(name: string, progress: string): boolean;
}

/** What a game's scene can ask of the page around it. */
export interface Stage {
  send(command: string): void;
  /** The same, unless a command is still waiting for its reply. */
  sendOnce(command: string): void;
  showProgress(done: number, total: number): void;
  showResult(): void;
}

export interface Scene {
  root: HTMLElement;
  update(told: InPlay): void;
}

export interface PupilProgress {
  name: string;
  present: boolean;
  done: number;
  total: number;
  has_turn: boolean;
  board?: number;
}

export interface Overview {
  code: string;
  deck: string;
  phase: Phase;
  activity: Game | null;
  join: string;
  address: string;
  headline: string;
  outcome: string | null;
  warnings: string[];
  things_to_try: string[];
  qr: string[];
  next: { game: Game; ask: string };
  locked: boolean;
  nicknames: boolean;
  leader_board: boolean;
  side_names: [string, string];
  size: number;
  sizes: number[];
  pupils: PupilProgress[];
  leaders: { rank: number; name: string; score: number }[];
  missed: { a: string; b: string; missed: number; asked: number }[];
}

export interface Results {
  code: string;
  rounds: { activity: Game; pupils: { name: string; summary: string; missed_pairs: string[] }[] }[];
}

export interface ToTeacher extends Told {
  room?: Overview;
  results?: Results;
  csv?: string;
  /** The results as a workbook, in Base64. */
  xlsx?: string;
}

/** What a page needs of the language that it is in. */
export interface Language {
  tag: string;
  direction: "ltr" | "rtl";
  /** The tag of every language that there is, with its own name. */
  choices: [string, string][];
  messages: Record<string, string>;
}
