// The guided walks. A stop is a scene, a step of it, and the remark that is about that one step.

/** @import { Key } from "./words.js" */

/** @typedef {{ scene: Record<string, string | number | never[]>, step: number, remark: Key }} Stop */

/** @type {(scene: Stop["scene"], ...stops: [number, Key][]) => Stop[]} */
const within = (scene, ...stops) => stops.map(([step, remark]) => ({ scene, step, remark }));

const EMPTY = { given: [], blocked: [] };
const FOUR = { ...EMPTY, n: 4, strategy: "rows" };
/** Hill climbing fails from here, and the three others succeed. */
const TRAP = { n: 8, seed: 12, start: [] };

export const WALKS = {
  rows: within(
    FOUR,
    [0, "tour_goal"],
    [2, "tour_place"],
    [4, "tour_reject"],
    [8, "tour_onward"],
    [17, "tour_dead_end"],
    [18, "tour_remove"],
    [20, "tour_second_try"],
    [33, "tour_dead_again"],
    [39, "tour_row_spent"],
    [40, "tour_far_back"],
    [42, "tour_new_start"],
    [59, "tour_solution"],
  ),
  code: within(
    FOUR,
    [0, "walk_call"],
    [2, "walk_sets"],
    [4, "walk_column"],
    [6, "walk_diagonal"],
    [9, "walk_stack"],
    [18, "walk_undo"],
    [59, "walk_copy"],
  ),
  forward: [
    ...within(
      { ...EMPTY, n: 6, strategy: "forward" },
      [0, "walk_domains"],
      [2, "walk_strike"],
      [3, "walk_no_rejects"],
      [9, "walk_ahead"],
      [10, "walk_return"],
    ),
    ...within({ ...EMPTY, n: 8, strategy: "fewest" }, [18, "walk_tightest"]),
  ],
  local: [
    ...within({ ...TRAP, strategy: "climb" }, [0, "walk_costs"], [1, "walk_downhill"], [3, "walk_stuck"]),
    ...within({ ...TRAP, strategy: "sideways" }, [3, "walk_sideways"], [6, "walk_way_down"]),
    ...within({ ...TRAP, strategy: "conflicts" }, [0, "walk_conflicts"]),
    ...within({ ...TRAP, strategy: "anneal" }, [4, "walk_uphill"], [127, "walk_cooled"]),
  ],
  compare: [
    ...within({ n: 8 }, [0, "walk_sure"], [1, "walk_lucky"]),
    ...within({ n: 20 }, [0, "walk_explosion"]),
    ...within({ n: 32 }, [0, "walk_growth"]),
  ],
};
