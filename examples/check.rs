//! Reads what another solver printed, and says what is wrong with it.

fn main() -> Result<(), queens::ReadError> {
    let (boards, assumptions) =
        queens::Reader::new().read("Solution 1: [1, 3, 0, 2]\nSolution 2: [0, 2, 3, 1]")?;
    for (number, board) in (1..).zip(&boards) {
        println!("board {number}: {}", queens::check(board));
    }
    assumptions.iter().for_each(|assumption| println!("note: {assumption}"));
    Ok(())
}
