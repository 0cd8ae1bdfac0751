// One workgroup counts one colour of one unit for one set of even columns.
//
// Its lanes share a stack of states in workgroup memory. In each step every lane places one queen. A lane
// keeps the child and pushes the rest of the parent, and a lane left with nothing pops. So all lanes run the
// same instructions and have work, whatever the shape of the tree.
//
// Some drivers end a long loop silently. Every loop here is short, and its end is checked.

const LANES = 32u;
// A lane that finds more states than CROWDED must wait, except lane 0, which adds at most one for each
// row. The rest of the stack takes one more push of every lane, and their states at a pause.
const STACK = 320u;
const CROWDED = STACK - 3u * LANES;
// A table of up to this many cells is kept in workgroup memory, which covers n = 27.
const TABLE = 1716u;
const STEPS_A_ROUND = 16u;

const FRESH = 0u;
const PAUSED = 1u;
const SEARCHED = 2u;
const MULTIPLIED = 3u;
const BROKEN = 4u;

struct Task {
    // A bit for each row of `board`, filled from the highest down.
    rows: u32,
    colour: u32,
    // The even columns that belong to the other colour.
    taken: u32,
    // What turns this colour's odd columns into those of colour 0.
    flip: u32,
    // How many cells rank below the even rows, and how many no higher.
    below: u32,
    level: u32,
    status: atomic<u32>,
    height: u32,
    // Of the last dispatch: the queens placed, and the rounds taken.
    placed: atomic<u32>,
    rounds: u32,
    // For both kinds of cell, the low and the high word of the sum of products.
    sums: array<atomic<u32>, 4>,
}

// How far a row's squares are shifted in each word of a state, and which are allowed.
struct Row { columns: u32, rising: u32, falling: u32, allowed: u32 }

// `todo` has the squares left to try in the low half, and the number of queens in the high half.
struct State { columns: u32, rising: u32, falling: u32, todo: u32 }

struct Settings { rounds: u32, cells: u32 }

@group(0) @binding(0) var<storage> settings: Settings;
@group(0) @binding(1) var<storage> board: array<Row, 64>;
@group(0) @binding(2) var<storage> cell_of: array<u32>;
@group(0) @binding(3) var<storage, read_write> tasks: array<Task>;
@group(0) @binding(4) var<storage, read_write> paused: array<State>;
@group(0) @binding(5) var<storage, read_write> tables: array<atomic<u32>>;

var<workgroup> rows: array<Row, 35>;
var<workgroup> stack: array<State, STACK>;
var<workgroup> table: array<atomic<u32>, TABLE>;
// These two only grow. Each lane works out the stack's height from them, which saves a barrier.
var<workgroup> pushed: atomic<u32>;
var<workgroup> popped: atomic<u32>;
var<workgroup> finished: u32;

var<private> task: u32;
var<private> height: u32;
var<private> pushes_seen: u32;
var<private> pops_seen: u32;

fn free(state: State, row: Row) -> u32 {
    return row.allowed & ~((state.columns >> row.columns) | (state.rising >> row.rising) | (state.falling >> row.falling));
}

fn tally(odd_columns: u32, level: u32) {
    let cell = cell_of[odd_columns];
    if cell >= level {
    } else if settings.cells <= TABLE {
        atomicAdd(&table[cell], 1u);
    } else {
        atomicAdd(&tables[task * settings.cells + cell], 1u);
    }
}

fn push(state: State) {
    stack[height + atomicAdd(&pushed, 1u) - pushes_seen] = state;
}

fn see_pushes() {
    workgroupBarrier();
    let pushes = atomicLoad(&pushed);
    height += pushes - pushes_seen;
    pushes_seen = pushes;
}

@compute @workgroup_size(LANES)
fn search(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    task = group.x;
    let mask = tasks[task].rows;
    let queens = countOneBits(mask);
    let flip = tasks[task].flip;
    let level = tasks[task].level;
    let status = atomicLoad(&tasks[task].status);
    height = tasks[task].height;
    if ((mask >> lane) & 1u) == 1u {
        rows[countOneBits(mask >> lane) - 1u] = board[tasks[task].colour * 32u + lane];
    }
    if lane == 0u {
        finished = u32(status > PAUSED);
    }
    if workgroupUniformLoad(&finished) == 1u {
        return;
    }
    var entry = lane;
    for (; entry < height; entry += LANES) {
        stack[entry] = paused[task * STACK + entry];
    }
    var intact = entry >= height;

    var state = State(tasks[task].taken, 0u, 0u, 0u);
    if status == FRESH && lane == 0u {
        if queens == 0u {
            tally(flip, level);
        }
        state.todo = free(state, rows[0]);
    }
    var placed = 0u;
    var round = 0u;
    var done = false;
    for (; round < settings.rounds && !done; round++) {
        var idle = false;
        for (var turn = 0u; turn < STEPS_A_ROUND; turn++) {
            let left = state.todo & 0xffffu;
            if left != 0u && (height <= CROWDED || lane == 0u) {
                let depth = state.todo >> 16u;
                let row = rows[depth];
                let queen = left & (0u - left);
                var child = State(state.columns | (queen << row.columns), state.rising | (queen << row.rising), state.falling | (queen << row.falling), 0u);
                let next = free(child, rows[depth + 1u]);
                // Forward checking: the two rows after the next must keep a free square too.
                let alive = next != 0u
                    && (depth + 2u >= queens || free(child, rows[depth + 2u]) != 0u)
                    && (depth + 3u >= queens || free(child, rows[depth + 3u]) != 0u);
                state.todo ^= queen;
                placed++;
                if depth + 1u == queens {
                    tally((child.columns >> 16u) ^ flip, level);
                } else if alive {
                    if left != queen {
                        push(state);
                    }
                    child.todo = next | ((depth + 1u) << 16u);
                    state = child;
                }
            }
            see_pushes();
            if (state.todo & 0xffffu) == 0u {
                let place = atomicAdd(&popped, 1u) - pops_seen;
                if place < height {
                    state = stack[height - 1u - place];
                }
            }
            workgroupBarrier();
            let pops = atomicLoad(&popped) - pops_seen;
            idle = pops == LANES && height == 0u;
            height -= min(height, pops);
            pops_seen += pops;
        }
        if lane == 0u {
            finished = u32(idle);
        }
        done = workgroupUniformLoad(&finished) == 1u;
    }
    intact = intact && (done || round == settings.rounds);

    if (state.todo & 0xffffu) != 0u {
        push(state);
    }
    see_pushes();
    for (entry = lane; entry < height; entry += LANES) {
        paused[task * STACK + entry] = stack[entry];
    }
    intact = intact && entry >= height && height <= STACK;
    let kept = select(0u, level, settings.cells <= TABLE);
    for (entry = lane; entry < kept; entry += LANES) {
        atomicAdd(&tables[task * settings.cells + entry], atomicLoad(&table[entry]));
    }
    intact = intact && entry >= kept;

    storageBarrier();
    atomicAdd(&tasks[task].placed, placed);
    atomicMax(&tasks[task].status, select(BROKEN, select(PAUSED, SEARCHED, done), intact));
    if lane == 0u {
        tasks[task].height = height;
        tasks[task].rounds = round;
    }
}

// Adds `low + 2^32 * high` to a sum of the task.
fn add(sum: u32, low: u32, high: u32) {
    let before = atomicAdd(&tasks[task].sums[2u * sum], low);
    atomicAdd(&tasks[task].sums[2u * sum + 1u], high + u32(before + low < before));
}

// Multiplies the tables of two neighbouring tasks, which are the two colours. Not every GPU has 64-bit
// integers, so products are put together from 16-bit halves.
@compute @workgroup_size(LANES)
fn multiply(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    task = 2u * group.x;
    var low = vec2u();
    var high = vec2u();
    var cell = lane;
    for (; cell < tasks[task].level; cell += LANES) {
        let a = atomicLoad(&tables[task * settings.cells + cell]);
        let b = atomicLoad(&tables[(task + 1u) * settings.cells + cell]);
        let lower = (a >> 16u) * (b & 0xffffu) + (((a & 0xffffu) * (b & 0xffffu)) >> 16u);
        let upper = (a & 0xffffu) * (b >> 16u) + (lower & 0xffffu);
        let kind = select(vec2u(0u, 1u), vec2u(1u, 0u), cell < tasks[task].below);
        let sum = low + kind * (a * b);
        high += kind * ((a >> 16u) * (b >> 16u) + (lower >> 16u) + (upper >> 16u)) + vec2u(sum < low);
        low = sum;
    }
    add(0u, low.x, high.x);
    add(1u, low.y, high.y);
    atomicMax(&tasks[task].status, select(BROKEN, MULTIPLIED, cell >= tasks[task].level));
}
