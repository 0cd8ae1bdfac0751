use strum::{Display, VariantArray};

/// A way to write boards. The examples are the first solution for n = 4.
///
/// ```
/// # use queens_core as queens;
/// assert_eq!("fen".parse(), Ok(queens::Format::Fen));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// `.Q..` `...Q` `Q...` `..Q.`, a row a line, with `#` for a blocked square.
    Board,
    /// `0100` `0001` `1000` `0010`, a row a line.
    Grid,
    /// `[[".Q..","...Q","Q...","..Q."]]`, as in LeetCode 51.
    Leetcode,
    /// `2 4 1 3`: the column in each row, from 1.
    Columns,
    /// `1 3 0 2`: the column in each row, from 0.
    #[strum(serialize = "columns0")]
    ColumnsFromZero,
    /// `b4 d3 a2 c1`.
    Squares,
    /// `1Q2/3Q/Q3/2Q1`.
    Fen,
    /// `{"n":4,"columns":[2,4,1,3]}`.
    Json,
    /// A picture with coordinates. Several boards make one sheet.
    Svg,
    /// One puzzle as a formula for a SAT solver. Variable `n * row + column + 1` is a queen on that square.
    Dimacs,
    /// One puzzle as a MiniZinc model, in which `q` is the column in each row, from 1.
    Minizinc,
}

impl Format {
    /// Whether it states one puzzle for another solver, where the other formats show boards.
    pub const fn is_model(self) -> bool {
        matches!(self, Self::Dimacs | Self::Minizinc)
    }
}
