// Generated from crates/page by `QUEENS_WRITE_TYPES=1 cargo test -p queens-page --lib`. Do not edit.

/** For each question, what it takes and what it gives. */
export type Questions = {
  board: [NamedBoard, JudgedBoard];
  outlook: [NamedBoard, Outlook];
  count: [NamedBoard, Count];
  steps: [StepRange, Steps];
  seek: [Seek, SeekResult];
  gallery: [GalleryRequest, Gallery];
  symmetries: [NamedBoard, Images];
  check: [Paste, Checked];
  puzzle: [PuzzleRequest, Clues];
  appraise: [NamedBoard, Appraisal];
  hint: [Attempt, Hint];
  code: [CodeRequest, CodeListing];
  moves: [LocalStart, LocalRun];
  costs: [NamedBoard, Costs];
  measure: [MeasureRequest, Performance];
  growth: [GrowthRequest, Growth];
};

export type AnyStrategy = Strategy | LocalStrategy;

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
 * The moment after a queen was placed, or the start.
 */
export type Bookmark = { step: number, placed: Array<string>, tally: Tally, };

/**
 * A common mistake in a program that lists all solutions. It displays as advice, and converts to a `&str` as its
 * name, such as `queen_not_removed`.
 */
export type Cause = "falling_diagonal_unchecked" | "rising_diagonal_unchecked" | "diagonals_unchecked" | "columns_unchecked" | "stopped_at_first" | "board_not_copied" | "mirror_images_missing" | "only_unique" | "stopped_early" | "mixed_sizes" | "neighbours_only" | "previous_row_unchecked" | "first_row_unchecked" | "edge_column_unchecked" | "finds_nothing" | "queen_not_removed" | "stops_a_row_early" | "order_counted" | "mirror_counted_twice" | "state_kept_between_calls" | "diagonal_index_collides" | "returns_nothing";

export type Checked = { parts: Array<Shown>, verdict: Ruling, assumptions: Array<Assumption>,
/**
 * A stated total that is neither the number of the text's boards nor the number of solutions.
 */
wrong_total?: StatedTotal,
/**
 * A stated total that would take too long to check.
 */
unchecked_total?: StatedTotal,
/**
 * In a list of boards with the right positions, a row that LeetCode would not take.
 */
odd_row?: Remark, passed_over?: PassedOver,
/**
 * Where the text has several answers, the report on each. The fields above are those of the first wrong one,
 * or else of the first.
 */
answers?: Array<Report>, } & ({ "kind": "boards" } & Judged | { "kind": "answer" } & Graded | { "kind": "count" } & Counted | { "kind": "nothing", correct: boolean, nothing: ReadError, cause: Cause, } | { "kind": "obstacle" } & ReadError);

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
 * The kind of step that it takes, `start`, or its part in the recursion.
 */
step: string | null, };

export type CodeListing = { file: string, lines: Array<CodeLine>, };

export type CodeRequest = { language: Language, };

export type Columns = {
/**
 * From 1.
 */
columns: Array<number>, };

export type Costs = {
/**
 * For each square, row by row, the attacking pairs if its row's queen stood there.
 */
costs: Array<number>, attacked: Array<string>, };

export type Count = { solutions: string, };

export type Counted = { n: number, correct: boolean,
/**
 * What the text says.
 */
count: string, solutions: string, cause: Cause | null, };

export type Cutoff = "too_slow" | "too_large";

export type Ending = "solution" | "local_minimum" | "plateau" | "frozen" | "out_of_steps";

export type Entry = { square: string,
/**
 * False for a square that the player has crossed out.
 */
is_queen: boolean, };

export type Faulty = {
/**
 * Its number, from 1.
 */
board: number, line?: number,
/**
 * The first faulty row, from 1 at the top.
 */
row: number | null,
/**
 * The puzzle's queens that it lacks.
 */
lost_givens?: Array<string>,
/**
 * Absent unless `look_ahead` has tried this board, and null if its search was cancelled or refused.
 */
can_be_finished?: boolean | null, n: number, valid: boolean, attacks: Array<Attack>, attack_count: number, empty_rows: Array<number>, empty_row_count: number, on_blocked: Array<string>, };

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

export type Gallery = GalleryPage | { limit: number, };

export type GalleryEntry = { queens: Array<string>, class: number, class_size: number, };

export type GalleryPage = { all: number, unique: number, classes: Array<ClassCount>, solutions: Array<GalleryEntry>, };

export type GalleryRequest = { n: number, unique: boolean, from: number, count: number, };

export type Goal = "remove" | "solution";

/**
 * A list that should have every solution once.
 */
export type Graded = { n: number, correct: boolean, boards: number, solutions: string, invalid: number, invalid_example: Invalid | null, repeated: number, repeated_example: Repeat | null, missing: string, missing_example: Columns | null, cause: Cause | null, };

export type Growth = { sizes: Array<Performance>, };

export type GrowthRequest = { strategy: AnyStrategy, seed: number, };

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

export type Invalid = Faulty | ReadError;

/**
 * Boards that are judged one by one.
 */
export type Judged = {
/**
 * It is null where sizes are mixed.
 */
n: number | null, valid: boolean, boards: number, invalid: number,
/**
 * The first few invalid ones.
 */
faults: Array<Faulty>,
/**
 * For several valid boards: how many repeat an earlier one, and how many solutions there are.
 */
repeated: number, solutions: string | null, cause: Cause | null, };

/**
 * The facts about a board that need no search.
 */
export type JudgedBoard = {
/**
 * A character a square, row by row: Q, # for blocked, x for attacked, or a dot.
 */
marks: string,
/**
 * Each queen that is attacked, and one attacker. Unlike `attacks`, it is never cut short.
 */
attacked: Array<[string, string]>, n: number, valid: boolean, attacks: Array<Attack>, attack_count: number, empty_rows: Array<number>, empty_row_count: number, on_blocked: Array<string>, };

export type Language = "python" | "java" | "cpp" | "javascript" | "rust";

/**
 * How hard a [`Puzzle`](crate::Puzzle) is: the hardest rule of deduction that it needs.
 */
export type Level = "easy" | "medium" | "hard";

/**
 * A line along which a queen attacks. It displays as `row`, `column` or `diagonal`.
 */
export type Line = "row" | "column" | "falling" | "rising";

export type LocalRun = {
/**
 * The queens before the first move, row by row.
 */
queens: Array<string>, attacks: number, moves: Array<NamedMove>, ending: Ending, };

/**
 * Rows without a queen get one from the seed.
 */
export type LocalStart = { strategy: LocalStrategy, seed: number, n: number, queens: Array<string>, blocked?: Array<string>, };

export type LocalStrategy = "climb" | "sideways" | "conflicts" | "anneal";

export type MeasureRequest = { strategy: AnyStrategy, seed: number, n: number, runs: number, };

/**
 * Its squares have chess names, and its queens are in the order of their placing.
 */
export type NamedBoard = { n: number, queens: Array<string>, blocked?: Array<string>, };

/**
 * The easy rule puts a queen on `square`, the last of `line`. The others cross `square` out, since a queen there and
 * the `forced` ones would leave `line` with no free square.
 */
export type NamedDeduction = { rule: Level, square: string, forced: Array<NamedForced>, line: NamedLane, };

export type NamedForced = { square: string, line: NamedLane, };

export type NamedLane = { "row": string } | { "column": string };

export type NamedMove = { from: string, to: string, attacks: number, } & ({ "reason": "best", ties: number, } | { "reason": "level", number: number, limit: number, } | { "reason": "least_attacked", attackers: number, } | { "reason": "chance", refused: number, temperature: number, chance: number, });

/**
 * Whether the board can be finished, and a hint: a good next square, or the move that made finishing impossible.
 */
export type Outlook = { finishable: boolean, place: string | null, take_back: string | null, class: Class | null, };

/**
 * The lines with data that had no part in the verdict.
 */
export type PassedOver = { lines: number,
/**
 * The first few and the last few.
 */
examples: Array<Remark>, };

export type Paste = { text: string,
/**
 * Whether the text must list all solutions. If absent, the shape of the text decides.
 */
all: boolean | null, size: number | null, format: string | null, };

/**
 * How a strategy did at one size. A step places or moves a queen.
 */
export type Performance = { n: number,
/**
 * The runs that ended within the limits. Backtracking is deterministic, so it runs once.
 */
runs: number, solved: number, mean_steps_solved: number | null, mean_steps_failed: number | null, mean_tried: number | null,
/**
 * Why there were fewer runs than were wanted.
 */
stopped: Cutoff | null, };

export type Place = "headline" | "heading" | "paragraph" | "fault" | "note";

export type Problem = { "kind": "empty" } | { "kind": "no_board" } | { "kind": "empty_list" } | { "kind": "only_count", count: string, } | { "kind": "only_remarks", text: string, } | { "kind": "nothing", text: string, } | { "kind": "crash", text: string, } | { "kind": "address", text: string, } | { "kind": "not_text", text: string, } | { "kind": "unclosed" } | { "kind": "too_deep", limit: number, } | { "kind": "formula" } | { "kind": "not_a_model" } | { "kind": "too_long" } | { "kind": "unexpected", text: string, } | { "kind": "stray", text: string, } | { "kind": "unknown_name", text: string, queens: string, blocked: string, } | { "kind": "ragged", text: string, found: number, expected: number, } | { "kind": "not_square", rows: number, width: number, } | { "kind": "unset" } | { "kind": "which_symbol", text: string, } | { "kind": "only_queens" } | { "kind": "off_board", text: string, n: number, } | { "kind": "other_length", text: string, n: number, expected: number, } | { "kind": "mixed_bases", n: number, } | { "kind": "wrong_size", found: number, expected: number, } | { "kind": "not_as_stated", found: number, expected: number, other: number, } | { "kind": "unknown_size", queens: number, reach: number, } | { "kind": "no_size" } | { "kind": "two_sizes", first: number, second: number, } | { "kind": "two_forms" } | { "kind": "disagree", other: number, } | { "kind": "repeated", text: string, } | { "kind": "too_large", limit: number, } | { "kind": "may_be_total", text: string, } | { "kind": "may_be_steps" } | { "kind": "may_be_second_answer" } | { "kind": "may_be_two_answers", first: number, second: number, } | { "kind": "rival_answers", other: number, };

export type PuzzleRequest = { n: number, level: Level, seed: number, };

/**
 * Text that is malformed or ambiguous. Its message names the line and the cause.
 */
export type ReadError = { line: number, problem: Problem,
/**
 * Where one board of several is at fault, its number, from 1.
 */
board: number | null,
/**
 * The faulty row for programs, from 1 at the top.
 */
row: number | null,
/**
 * The same row for people, as a drawn board numbers it: from 1 at the bottom.
 */
rank: number | null, };

/**
 * Some lines of the text, and how the first of them starts.
 */
export type Remark = { line: number, lines: number, text: string, };

export type Repeat = { board: number, repeats: number,
/**
 * From 1.
 */
columns: Array<number>, };

export type Report = { verdict: Ruling, assumptions: Array<Assumption>,
/**
 * A stated total that is neither the number of the text's boards nor the number of solutions.
 */
wrong_total?: StatedTotal,
/**
 * A stated total that would take too long to check.
 */
unchecked_total?: StatedTotal,
/**
 * In a list of boards with the right positions, a row that LeetCode would not take.
 */
odd_row?: Remark, passed_over?: PassedOver,
/**
 * Where the text has several answers, the report on each. The fields above are those of the first wrong one,
 * or else of the first.
 */
answers?: Array<Report>, } & ({ "kind": "boards" } & Judged | { "kind": "answer" } & Graded | { "kind": "count" } & Counted | { "kind": "nothing", correct: boolean, nothing: ReadError, cause: Cause, } | { "kind": "obstacle" } & ReadError);

/**
 * The verdict on a text. Without evidence for either right or wrong, it is `CannotTell`.
 */
export type Ruling = "right" | "wrong" | "cannot_tell";

/**
 * Runs on for a stride, or to the end, or to the first step of a kind after a given step.
 */
export type Seek = { until: Goal | null, after: number, strategy: Strategy, all: boolean, bookmark: Bookmark, n: number, queens: Array<string>, blocked?: Array<string>, };

export type SeekResult = { found: number, } | { bookmark: Bookmark, } | { end: number, tally: Tally, };

/**
 * A `row` is numbered as on a drawn board, from 1 at the bottom.
 */
export type Sentence = { "key": "valid_one", n: number, of_puzzle: boolean, } | { "key": "all_valid", boards: number, n: number, of_puzzle: boolean, } | { "key": "not_a_solution", n: number, of_puzzle: boolean, } | { "key": "some_invalid", invalid: number, boards: number, } | { "key": "answer_correct", boards: number, n: number, are_unique: boolean, } | { "key": "answer_counts", boards: number, n: number, solutions: string, invalid: number, repeated: number, missing: string, are_unique: boolean, } | { "key": "count_correct", n: number, solutions: string, are_unique: boolean, } | { "key": "count_wrong", total: string, n: number, solutions: string, are_unique: boolean, } | { "key": "total_wrong", line: number, total: string, } | { "key": "total_unchecked", line: number, total: string, } | { "key": "answers_correct", answers: number, } | { "key": "answers_wrong", wrong: number, answers: number, } | { "key": "only_positions", line: number, text: string, } | { "key": "gave_nothing", fault: ReadError, } | { "key": "cannot_tell", fault: ReadError, } | { "key": "malformed", fault: ReadError, } | { "key": "some_repeated", repeated: number, } | { "key": "part_of_all", listed: number, solutions: string, } | { "key": "faulty_board", board: number, line: number, row: number | null, } | { "key": "invalid_example", board: number, row: number | null, } | { "key": "board_empty", board: number, } | { "key": "other_size", board: number, found: number, n: number, } | { "key": "more_faulty", count: number, } | { "key": "invalid_boards", boards: string, } | { "key": "repeated_example", board: number, repeats: number, } | { "key": "missing_example" } | { "key": "attacks", first: string, second: string, along: Line, } | { "key": "attack_count", count: number, } | { "key": "on_blocked", square: string, } | { "key": "empty_rows", rows: string, listed: number, count: number, } | { "key": "lost_givens", squares: string, listed: number, count: number, } | { "key": "finishable" } | { "key": "lost", why: string | null, } | { "key": "undecided" } | { "key": "likely", cause: Cause, } | { "key": "assumed", assumption: Assumption, } | { "key": "passed_over", line: number, last: number, text: string, } | { "key": "more_passed_over", count: number, };

export type Shown = { place: Place, sentence: Sentence, english: string, } | { board: JudgedBoard, };

export type StatedTotal = { line: number, count: string, };

export type StepKind = "try" | "reject" | "place" | "dead_end" | "remove" | "solution";

/**
 * The steps after step `from`, up to step `to`.
 */
export type StepRange = { from: number, to: number, strategy: Strategy, all: boolean, bookmark: Bookmark, n: number, queens: Array<string>, blocked?: Array<string>, };

export type Steps = {
/**
 * The counters, and the current node, before the first step.
 */
tally: Tally, node: number, steps: Array<TreeStep>, nodes: Array<TreeNode>,
/**
 * The width of the tree, as its number of leaves.
 */
width: number,
/**
 * Whether the search ends here.
 */
last: boolean, };

/**
 * Which squares a [`Trace`](super::Trace) tries for the next queen.
 */
export type Strategy = "rows" | "squares" | "fewest" | "forward";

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

export type TreeNode = { parent: number | null, square: string | null, depth: number, x: number, marks: string, foresight?: Foresight, };

/**
 * A step, and the node that it leaves current.
 */
export type TreeStep = { node: number, step: StepKind, square?: string, attacker?: string, line?: Line, row?: number, };
