// Generated from src/page by `QUEENS_WRITE_TYPES=1 cargo test --lib typescript`. Do not edit.

/** For each question, what it takes and what it gives. */
export type Questions = {
  board: [Board, Verdict];
  outlook: [Board, Outlook];
  count: [Board, Count];
  steps: [Stretch, Steps];
  seek: [Seek, Sought];
  gallery: [Page, Gallery];
  symmetries: [Board, Images];
  check: [Paste, Checked];
  puzzle: [Order, Clues];
  appraise: [Board, Appraisal];
  hint: [Attempt, Hint];
  code: [Wanted, Listing];
  wander: [Start, Journey];
  costs: [Board, Costs];
  race: [Heat, Showing];
  growth: [Entrant, Growth];
  picture: [Portrait, Picture];
  tree: [Stretch, Picture];
};

export type Appraisal = { "solutions": "none" } | { "solutions": "one", level: Level | null, } | { "solutions": "many", rivals: [string, string], };

/**
 * A choice that the reader made where the text did not say.
 */
export type Assumption = "from_zero" | "from_one" | "chess_board" | "hash_is_queen" | "hash_is_empty" | "hash_is_blocked" | "cross_is_not_blocked" | "lone_number" | "star_is_queen" | "star_is_blocked";

export type Attack = { squares: [string, string], line: Line, };

/**
 * A puzzle, and what its player has put on it, in the order of putting.
 */
export type Attempt = { entries: Array<Entry>, n: number, queens: Array<string>, blocked?: Array<string>, };

/**
 * Queens by name, in the order of their placing.
 */
export type Board = { n: number, queens: Array<string>, blocked?: Array<string>, };

/**
 * The moment after a queen was placed, or the start.
 */
export type Bookmark = { step: number, placed: Array<string>, tally: Tally, };

export type Card = { queens: Array<string>, class: number, class_size: number, };

/**
 * A common mistake in a program that lists all solutions. It displays as advice.
 */
export type Cause = "falling_diagonal_unchecked" | "rising_diagonal_unchecked" | "diagonals_unchecked" | "columns_unchecked" | "stopped_at_first" | "board_not_copied" | "mirror_images_missing" | "only_unique" | "stopped_early" | "mixed_sizes" | "neighbours_only" | "previous_row_unchecked" | "first_row_unchecked" | "edge_column_unchecked" | "finds_nothing" | "queen_not_removed" | "stops_a_row_early" | "order_counted" | "mirror_counted_twice" | "state_kept_between_calls" | "diagonal_index_collides" | "returns_nothing";

export type Checked = { assumptions: Array<Assumption>, wrong_total?: Total, unchecked_total?: Total, } & ({ "kind": "unreadable" } & ReadError | { "kind": "boards" } & Judged | { "kind": "answer" } & Graded | { "kind": "count" } & Counted | { "kind": "nothing", correct: boolean, nothing: ReadError, cause: Cause | null, });

/**
 * Which of the unique solutions a solution is, from 1.
 */
export type Class = { number: number, of: number, };

export type ClassCount = { size: number, count: number, };

/**
 * A puzzle without its answer.
 */
export type Clues = { n: number, given: Array<string>, blocked: Array<string>, };

export type CodeLine = { text: string,
/**
 * The kind of step that it takes, or `start`.
 */
step: string | null, };

export type Contender = Strategy | Local;

export type Costs = {
/**
 * For each square, row by row, the attacking pairs if its row's queen stood there.
 */
costs: Array<number>, attacked: Array<string>, };

export type Count = { solutions: string, };

export type Counted = { n: number, correct: boolean, count: string, solutions: string, cause: Cause | null, };

export type Drawn = { columns: Array<number>, marks: string, };

export type Ending = "solution" | "local_minimum" | "plateau" | "frozen" | "out_of_steps";

export type Entrant = { strategy: Contender, seed: number, };

export type Entry = { square: string,
/**
 * Or else a cross.
 */
is_queen: boolean, };

/**
 * The board with this number.
 */
export type Example = { board: number, can_be_finished: boolean | null,
/**
 * A character a square, row by row: Q, # for blocked, x for attacked, or a dot.
 */
marks: string,
/**
 * Each queen that is attacked, and one attacker. Unlike `attacks`, it is never cut short.
 */
attacked: Array<[string, string]>, n: number, valid: boolean, attacks: Array<Attack>, attack_count: number, empty_rows: Array<number>, empty_row_count: number, on_blocked: Array<string>, };

export type Exhibit = { all: number, unique: number, classes: Array<ClassCount>, solutions: Array<Card>, };

/**
 * What a strategy sees of the rows that are still empty.
 */
export type Foresight = {
/**
 * Each row's number of safe squares, or none where it has its queen.
 */
remaining: Array<number | null>,
/**
 * The row that comes next because it has the fewest, from 1 at the top.
 */
tightest: number | null, };

export type Gallery = Exhibit | { limit: number, };

export type Goal = "remove" | "solution";

/**
 * A list that should have every solution.
 */
export type Graded = { n: number, correct: boolean, boards: number, solutions: string, invalid: number, invalid_example: Invalid | null, repeated: number, repeated_example: Repeat | null, missing: string, missing_example: Drawn | null, cause: Cause | null, };

export type Growth = { sizes: Array<Showing>, };

export type Heat = { n: number, runs: number, strategy: Contender, seed: number, };

export type Hint = { "kind": "step", step: NamedDeduction, attacks: Array<[string, string]>, } | { "kind": "mistake", entry: Entry, } | { "kind": "guess", square: string, } | { "kind": "unsolvable" } | { "kind": "finished" };

export type Image = { queens: Array<string>,
/**
 * The place of an earlier image that is the same.
 */
repeats: number | null, };

/**
 * A solution's image under each symmetry.
 */
export type Images = { images: Array<Image>, };

export type Invalid = Example | ReadError;

export type Journey = {
/**
 * Those of the start, row by row.
 */
queens: Array<string>, attacks: number, moves: Array<NamedMove>, ending: Ending, };

/**
 * Boards that are judged one by one.
 */
export type Judged = {
/**
 * Unlike `size`, it is null where sizes are mixed.
 */
n: number | null, size: number, valid: boolean, boards: number, invalid: number, repeated: number, solutions: string | null, cause: Cause | null, shown: Example, };

export type Language = "python" | "java" | "cpp" | "javascript" | "rust";

/**
 * A rule, and the puzzles that need it and no harder one.
 */
export type Level = "easy" | "medium" | "hard";

/**
 * A line along which a queen attacks. It displays as `row`, `column` or `diagonal`.
 */
export type Line = "row" | "column" | "falling" | "rising";

export type Listing = { file: string, lines: Array<CodeLine>, };

export type Local = "climb" | "sideways" | "conflicts" | "anneal";

/**
 * The easy rule puts a queen on `square`, the last of `line`. The others cross `square` out, since a queen there and
 * the `forced` ones would leave `line` with no free square.
 */
export type NamedDeduction = { rule: Level, square: string, forced: Array<NamedForced>, line: NamedLane, };

export type NamedForced = { square: string, line: NamedLane, };

export type NamedLane = { "row": string } | { "column": string };

export type NamedMove = { from: string, to: string, attacks: number, } & ({ "reason": "best", ties: number, } | { "reason": "level", number: number, limit: number, } | { "reason": "least_attacked", attackers: number, } | { "reason": "chance", refused: number, temperature: number, chance: number, });

export type Order = { n: number, level: Level, seed: number, };

/**
 * Whether the board can be finished, and a hint: a square that keeps it so, or the move that lost it.
 */
export type Outlook = { finishable: boolean, place: string | null, take_back: string | null, class: Class | null, };

export type Page = { n: number, unique: boolean, from: number, count: number, };

export type Paste = { text: string,
/**
 * Without it, the shape of the text decides.
 */
all: boolean | null, size: number | null, format: string | null, };

export type Picture = { svg: string, };

export type Portrait = { attacks: boolean, n: number, queens: Array<string>, blocked?: Array<string>, };

export type Problem = { "kind": "empty" } | { "kind": "no_board" } | { "kind": "empty_list" } | { "kind": "only_count", count: string, } | { "kind": "nothing", text: string, } | { "kind": "crash", text: string, } | { "kind": "address", text: string, } | { "kind": "not_text", text: string, } | { "kind": "unclosed" } | { "kind": "too_deep", limit: number, } | { "kind": "unexpected", text: string, } | { "kind": "stray", text: string, } | { "kind": "ragged", found: number, expected: number, } | { "kind": "not_square", rows: number, width: number, } | { "kind": "which_symbol", text: string, } | { "kind": "only_queens" } | { "kind": "off_board", text: string, n: number, } | { "kind": "other_length", text: string, n: number, expected: number, } | { "kind": "mixed_bases", n: number, } | { "kind": "wrong_size", found: number, expected: number, } | { "kind": "not_as_stated", found: number, expected: number, other: number, } | { "kind": "unknown_size", queens: number, reach: number, } | { "kind": "no_size" } | { "kind": "two_sizes", first: number, second: number, } | { "kind": "two_forms" } | { "kind": "disagree", other: number, } | { "kind": "repeated", text: string, } | { "kind": "too_large", limit: number, };

/**
 * Text that is malformed or ambiguous. Its message names the line and the cause.
 */
export type ReadError = {
/**
 * An address in the text, until reading ends.
 */
line: number, problem: Problem,
/**
 * Where one board of several is at fault, its number and that of the row. Both count from 1.
 */
board: number | null, row: number | null, };

export type Repeat = { board: number, repeats: number, columns: Array<number>, marks: string, };

/**
 * Runs on for a stride, or to the end, or to the first step of a kind after a given step.
 */
export type Seek = { until: Goal | null, after: number, strategy: Strategy, all: boolean, bookmark: Bookmark, n: number, queens: Array<string>, blocked?: Array<string>, };

/**
 * How a strategy did at one size. A step places or moves a queen.
 */
export type Showing = { n: number,
/**
 * Those that ended. Backtracking always takes the same steps, so it has one.
 */
runs: number, solved: number, mean_steps_solved: number | null, mean_steps_failed: number | null, mean_tried: number | null,
/**
 * Why there were fewer runs than were wanted.
 */
stopped: Stop | null, };

export type Sought = { found: number, } | { bookmark: Bookmark, } | { end: number, tally: Tally, };

/**
 * Rows without a queen get one from the seed.
 */
export type Start = { strategy: Local, seed: number, n: number, queens: Array<string>, blocked?: Array<string>, };

export type StepKind = "try" | "reject" | "place" | "dead_end" | "remove" | "solution";

export type Steps = {
/**
 * The counters, and the current node, before the first step.
 */
tally: Tally, node: number, steps: Array<TreeStep>, nodes: Array<TreeNode>,
/**
 * In leaves.
 */
width: number,
/**
 * Whether the search ends here.
 */
last: boolean, };

export type Stop = "too_slow" | "too_large";

/**
 * Which squares a [`Trace`](super::Trace) tries for the next queen.
 */
export type Strategy = "rows" | "squares" | "fewest" | "forward";

/**
 * The steps after step `from`, up to step `to`.
 */
export type Stretch = { from: number, to: number, strategy: Strategy, all: boolean, bookmark: Bookmark, n: number, queens: Array<string>, blocked?: Array<string>, };

/**
 * How much a search has done.
 */
export type Tally = {
/**
 * Squares tried.
 */
tried: number,
/**
 * Queens placed.
 */
placed: number,
/**
 * Queens removed.
 */
removed: number,
/**
 * Solutions found.
 */
solutions: number, };

/**
 * A total that the text states.
 */
export type Total = { line: number, count: string, };

export type TreeNode = { parent: number | null, square: string | null, depth: number, x: number, marks: string, foresight?: Foresight, };

/**
 * A step, and the node that it leaves current.
 */
export type TreeStep = { node: number, step: StepKind, square?: string, attacker?: string, line?: Line, row?: number, };

/**
 * What can be seen at a glance.
 */
export type Verdict = {
/**
 * A character a square, row by row: Q, # for blocked, x for attacked, or a dot.
 */
marks: string,
/**
 * Each queen that is attacked, and one attacker. Unlike `attacks`, it is never cut short.
 */
attacked: Array<[string, string]>, n: number, valid: boolean, attacks: Array<Attack>, attack_count: number, empty_rows: Array<number>, empty_row_count: number, on_blocked: Array<string>, };

export type Wanted = { language: Language, };
