//! Finishes a board with given queens and blocked squares, within a time limit.

use queens::{Method, Position, Search, Size, Square};
use std::time::{Duration, Instant};

fn main() -> Result<(), queens::Error> {
    let size = Size::new(12)?;
    let puzzle = Position::new(size)
        .with_queens([Square::parse("a12", size)?])?
        .with_blocked([Square::parse("c11", size)?])?;
    let search = Search::new().deadline(Instant::now() + Duration::from_secs(10));

    match search.solve(&puzzle, Method::Auto)? {
        Some(solution) => solution.rows().for_each(|row| println!("{row}")),
        None => println!("It cannot be finished."),
    }
    println!("{} solutions in all", search.count(&puzzle)?);
    Ok(())
}
