//! LeetCode 51, "N-Queens": all solutions, as rows of `Q` and `.`.

fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
    let solutions = queens::solutions(n.unsigned_abs()).expect("the exercise has n from 1 to 9");
    solutions.map(|solution| solution.rows().collect()).collect()
}

fn main() {
    println!("{:?}", solve_n_queens(4));
}
