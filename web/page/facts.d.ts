// The requests of `queens::page::respond`, and its answers.

export type Strategy = "rows" | "squares" | "fewest";
export type Line = "row" | "column" | "falling" | "rising";
export type Board = { n: number; queens: string[] };
export type Search = Board & { strategy: Strategy; all: boolean };
export type Tally = { tried: number; placed: number; removed: number; solutions: number };
export type Bookmark = { step: number; placed: string[]; tally: Tally };
export type Stretch = Search & { bookmark: Bookmark; from: number; to: number };

export type Verdict = {
  n: number;
  valid: boolean;
  /** A character a square, row by row: Q, # for blocked, x for attacked, or a dot. */
  marks: string;
  attacks: { squares: [string, string]; line: Line }[];
  attack_count: number;
  empty_rows: number[];
  empty_row_count: number;
  on_blocked: string[];
  board?: number;
  can_be_finished?: boolean | null;
};

export type Outlook = {
  finishable: boolean;
  place?: string | null;
  take_back?: string;
  class?: { number: number; of: number } | null;
};

export type Step = {
  step: "try" | "reject" | "place" | "dead_end" | "remove" | "solution";
  node: number;
  square?: string;
  attacker?: string;
  line?: Line;
  row?: number;
};
export type TreeNode = { parent: number | null; square: string | null; depth: number; x: number; marks: string };
export type Steps = { tally: Tally; node: number; steps: Step[]; nodes: TreeNode[]; width: number; last: boolean };

export type Catalogue = {
  all: number;
  unique: number;
  classes: { size: number; count: number }[];
  solutions: { queens: string[]; class: number; class_size: number }[];
};

export type Unreadable = {
  line?: number;
  board?: number | null;
  row?: number | null;
  problem: { kind: string } & Record<string, string | number>;
};
type Stated = { line: number; count: string };
export type Totals = { wrong_total?: Stated; unchecked_total?: Stated; assumptions: string[] };
export type Judged = Totals & {
  valid: boolean;
  boards: number;
  invalid: number;
  size: number;
  shown: Verdict;
  repeated?: number;
  solutions?: string | null;
  cause?: string | null;
};
export type Counted = Totals & { n: number; correct: boolean; count: string; solutions: string; cause: string | null };
type Nothing = { correct: false; nothing: Unreadable; cause: string };
export type Graded = Totals & {
  n: number;
  correct: boolean;
  boards: number;
  solutions: string;
  invalid: number;
  invalid_example: Verdict | Unreadable | null;
  repeated: number;
  repeated_example: { board: number; repeats: number; marks: string } | null;
  missing: string;
  missing_example: { marks: string } | null;
  cause: string | null;
};

/** For each question, what it takes and what it gives. */
export type Questions = {
  board: [Board, Verdict];
  outlook: [Board, Outlook];
  count: [Board, { solutions: string }];
  picture: [Board & { attacks: boolean }, { svg: string }];
  steps: [Stretch, Steps];
  tree: [Stretch, { svg: string }];
  seek: [
    Search & { bookmark: Bookmark; until?: "remove" | "solution"; after?: number },
    { found: number } | { bookmark: Bookmark } | { end: number; tally: Tally },
  ];
  gallery: [{ n: number; unique: boolean; from: number; count: number }, Catalogue | { limit: number }];
  symmetries: [Board, { images: { queens: string[]; repeats: number | null }[] }];
  check: [
    { text: string; all: boolean | null; size: number | null; format: string | null },
    Unreadable | Judged | Graded | Counted | Nothing,
  ];
};
