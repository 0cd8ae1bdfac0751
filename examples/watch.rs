//! Follows backtracking on four queens, step by step.

use queens::{Size, Step, Strategy, Trace};

fn main() -> Result<(), queens::Error> {
    let size = Size::new(4)?;
    for step in Trace::new(&size.into(), Strategy::Rows)? {
        if !matches!(step, Step::Try(_)) {
            println!("{}", step.describe(size));
        }
    }
    Ok(())
}
