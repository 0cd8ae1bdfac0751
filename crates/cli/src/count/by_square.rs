//! `queens count --by-square`.

use super::{Count, options::CountFormat};
use crate::exit::Exit;
use crate::progress::Progress;
use anyhow::Result;
use queens_core::{Position, Search};
use serde_json::json;
use std::io::{self, Write};

pub(super) fn print(args: &Count, puzzle: &Position, search: &Search) -> Result<Exit> {
    let (n, quiet) = (puzzle.size(), args.options.quiet);
    let counts = Progress::new(n, quiet).show(search, |search| search.count_by_square(puzzle))?;
    if args.format == CountFormat::Svg {
        io::stdout().write_all(counts.heat_map().as_bytes())?;
    } else {
        let rows: Vec<Vec<String>> =
            counts.rows().map(|row| row.iter().map(u128::to_string).collect()).collect();
        let json = json!({ "n": n.get(), "solutions": counts.total().to_string(), "by_square": rows });
        args.report().print(&counts, &json)?;
    }
    crate::solve::note_shortage(puzzle, quiet || counts.total() > 0);
    Ok(Exit::Done)
}
