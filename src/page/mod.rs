//! The one function behind the web page, which `queens play` serves and the offline page runs as
//! WebAssembly. It answers with facts, and the page puts them into its reader's language.

mod code;
mod compare;
mod gallery;
mod local;
mod paste;
mod play;
mod puzzle;
#[cfg(test)]
mod typescript;
mod watch;

use crate::notation::svg;
use crate::{Error, Mark, Marks, Position, Search, Size, Square};
use serde::{Deserialize, Serialize};
use serde_json::json;

/// The longest request, in bytes.
pub const MAX_REQUEST: usize = 8 << 20;
const MAX_SIZE: u32 = 32;

/// The one list of the questions. The request, the way to its answer and the page's types all come from it.
macro_rules! questions {
    ($($name:ident: $question:ty => $answer:ty, $work:expr;)*) => {
        #[derive(Deserialize)]
        #[serde(tag = "ask", rename_all = "snake_case")]
        enum Request {
            $($name($question)),*
        }

        fn answer_to(request: &Request, search: &Search) -> Answer<String> {
            match request {
                $(Request::$name(question) => {
                    let answer: $answer = $work(question, search)?;
                    Ok(serde_json::to_string(&answer)?)
                })*
            }
        }

        #[cfg(test)]
        fn declare_questions(declarations: &mut typescript::Declarations) {
            $(declarations.question::<$question, $answer>(stringify!($name));)*
        }
    };
}

questions! {
    Board: Board => play::Verdict, play::verdict;
    Outlook: Board => play::Outlook, play::outlook;
    Count: Board => play::Count, play::count;
    Steps: watch::Stretch => watch::Steps, watch::Stretch::steps;
    Seek: watch::Seek => watch::Sought, watch::Seek::answer;
    Gallery: gallery::Page => gallery::Gallery, gallery::Page::answer;
    Symmetries: Board => gallery::Images, gallery::symmetries;
    Check: paste::Paste => paste::Checked, paste::Paste::answer;
    Puzzle: puzzle::Order => puzzle::Clues, puzzle::Order::answer;
    Appraise: Board => puzzle::Appraisal, puzzle::appraise;
    Hint: puzzle::Attempt => puzzle::Hint, puzzle::Attempt::hint;
    Code: code::Wanted => code::Listing, code::Wanted::answer;
    Wander: local::Start => local::Journey, local::Start::journey;
    Costs: Board => local::Costs, local::costs;
    Race: compare::Heat => crate::trace::compare::Record, compare::Heat::race;
    Growth: compare::Entrant => compare::Growth, compare::Entrant::growth;
    // The page saves the pictures that it shows. These two are for other callers of the route.
    Picture: Portrait => Picture, Portrait::answer;
    Tree: watch::Stretch => Picture, watch::Stretch::picture;
}

/// Queens by name, in the order of their placing.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Board {
    n: u32,
    #[serde(default)]
    queens: Vec<String>,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<Vec<String>>", optional))]
    blocked: Vec<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Portrait {
    #[serde(flatten)]
    board: Board,
    attacks: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Picture {
    svg: String,
}

/// Why a request has no answer.
enum Refusal {
    Malformed(String),
    OutOfTime,
}

type Answer<T> = Result<T, Refusal>;

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        if error == Error::Cancelled { Self::OutOfTime } else { Self::Malformed(error.to_string()) }
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        Self::Malformed(error.to_string())
    }
}

/// Answers a JSON request with a JSON object, which has the key `error` if the request was refused.
/// Slow work stops once `cancel` returns true.
pub fn respond(request: &str, cancel: impl Fn() -> bool + Send + Sync + 'static) -> String {
    let request = match request.len() {
        0..=MAX_REQUEST => serde_json::from_str(request).map_err(Refusal::from),
        _ => Err(Refusal::Malformed("the request is too long".into())),
    };
    match request.and_then(|request| answer_to(&request, &Search::new().cancel_when(cancel))) {
        Ok(answer) => answer,
        Err(Refusal::OutOfTime) => json!({ "error": "out_of_time" }).to_string(),
        Err(Refusal::Malformed(detail)) => json!({ "error": "malformed", "detail": detail }).to_string(),
    }
}

impl Portrait {
    fn answer(&self, _: &Search) -> Answer<Picture> {
        Ok(Picture { svg: svg::sheet(&[self.board.position()?], self.attacks) })
    }
}

impl Board {
    fn size(&self) -> Result<Size, Error> {
        Size::new(self.n)?.at_most(MAX_SIZE, "the page")
    }

    fn squares(&self) -> Result<Vec<Square>, Error> {
        squares(&self.queens, self.size()?)
    }

    fn position(&self) -> Result<Position, Error> {
        self.without_queens()?.with_queens(self.squares()?)
    }

    fn without_queens(&self) -> Result<Position, Error> {
        Position::new(self.size()?).with_blocked(squares(&self.blocked, self.size()?)?)
    }
}

fn squares(names: &[String], size: Size) -> Result<Vec<Square>, Error> {
    names.iter().map(|name| Square::parse(name, size)).collect()
}

fn name(square: Square, size: Size) -> String {
    square.name(size).to_string()
}

/// A character for each square, row by row, as in the `board` format with attacks.
fn marks(position: &Position) -> String {
    let (marks, n) = (Marks::new(position), position.size().get());
    let symbol = |index: u32| match marks.at(Square::new(index / n, index % n)) {
        Mark::Queen => 'Q',
        Mark::Blocked => '#',
        Mark::Attacked => 'x',
        Mark::Free => '.',
    };
    (0..n * n).map(symbol).collect()
}
