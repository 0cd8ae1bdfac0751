//! Puzzles as formulas, and a SAT solver's models as boards.

use crate::common::*;
use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use queens_core::{Family, Format, Position, Reader, WriteError, Writer};

fn formula(puzzle: &Position) -> Result<String, WriteError> {
    let mut writer = Writer::new(Vec::new(), Format::Dimacs);
    writer.position(puzzle)?;
    Ok(String::from_utf8(writer.finish()?).unwrap())
}

/// Every model, as a solver prints it.
fn models(formula: &str) -> Vec<String> {
    let mut lines = formula.lines().filter(|line| !line.starts_with('c'));
    let header: Vec<usize> = lines.next().unwrap().split(' ').filter_map(|word| word.parse().ok()).collect();
    let mut solver = BasicSolver::default();
    let variables: Vec<_> = (0..header[0]).map(|_| solver.new_var_default()).collect();
    let literal = |number: i64| Lit::new(variables[number.unsigned_abs() as usize - 1], number > 0);
    let clause = |line: &str| {
        line.strip_suffix(" 0").unwrap().split(' ').map(|it| literal(it.parse().unwrap())).collect()
    };
    let (mut clauses, mut models): (Vec<Vec<Lit>>, _) = (lines.map(clause).collect(), Vec::new());
    assert_eq!(clauses.len(), header[1]);
    while clauses.drain(..).all(|mut it| solver.add_clause_reuse(&mut it))
        && solver.solve_limited(&[]) == lbool::TRUE
    {
        let signed =
            |number: i64| if solver.value_lit(literal(number)) == lbool::TRUE { number } else { -number };
        let model: Vec<i64> = (1..=header[0] as i64).map(signed).collect();
        clauses.push(model.iter().map(|&number| literal(-number)).collect());
        let words: Vec<String> = model.iter().chain(&[0]).map(i64::to_string).collect();
        models.push(
            words.chunks(10).fold("s SATISFIABLE".into(), |text: String, it| text + "\nv " + &it.join(" ")),
        );
    }
    models
}

#[test]
fn a_formula_s_models_read_back_as_exactly_the_solutions() {
    let (mut random, mut solvable) = (seeded(32), 0);
    for (n, round) in (1..=9).cycle().zip(0..150) {
        // Queens may clash here, or stand on blocked squares.
        let board = match round % 5 {
            0 if n > 5 => Family::diagonals(size(n), 4, 2).unwrap().instance(round as u64).unwrap(),
            _ => empty(n).with_blocked(some_squares(&mut random, n, [0.0, 0.15][round % 2])).unwrap(),
        };
        let puzzle =
            board.with_queens(some_squares(&mut random, n, [0.0, 0.01, 0.02, 0.04][round % 4])).unwrap();
        let read = |model: &String| model.parse::<Position>().unwrap().queens().to_vec();
        let mut found: Vec<_> = models(&formula(&puzzle).unwrap()).iter().map(read).collect();
        found.sort();
        let expected: Vec<Vec<_>> = by_backtracking(&puzzle).iter().map(|it| it.queens().collect()).collect();
        assert_eq!(found, expected, "{puzzle:?}");
        solvable += usize::from(!found.is_empty());
    }
    assert!((40..120).contains(&solvable), "{solvable}");
}

#[test]
fn a_model_longer_than_a_piece_of_text_is_read_after_a_long_log() {
    let solution = Position::from(&queens_core::solve(300).unwrap().unwrap());
    let literal =
        |(square, number)| format!("v {}{number}\n", if solution.has_queen(square) { "" } else { "-" });
    let model: String = all_squares(300).zip(1..).map(literal).collect();
    let text = "c 12 solutions 3 4 5\n".repeat(20_000) + "s SATISFIABLE\n" + &model + "v 0\nc exit 10";
    assert_eq!(Reader::new().read(&text).unwrap().0, [solution]);
}

#[test]
fn all_models_of_one_very_long_line_are_read() {
    let all: Vec<Position> = queens_core::solutions(11).unwrap().map(|it| Position::from(&it)).collect();
    let model = |board: &Position| -> Vec<i32> {
        all_squares(11)
            .zip(1..)
            .map(|(square, number)| if board.has_queen(square) { number } else { -number })
            .collect()
    };
    assert_eq!(
        Reader::new().read(&format!("{:?}", all.iter().map(model).collect::<Vec<_>>())).unwrap().0,
        all
    );
}

#[test]
fn a_formula_past_its_limits_is_refused_before_any_of_it_is_written() {
    for n in [312, 7001] {
        let mut text = Vec::new();
        assert!(Writer::new(&mut text, Format::Dimacs).position(&empty(n)).is_err() && text.is_empty());
    }
    let mut writer = Writer::new(Vec::new(), Format::Minizinc);
    assert!(writer.position(&empty(4)).is_ok() && writer.position(&empty(4)).is_err());
}
