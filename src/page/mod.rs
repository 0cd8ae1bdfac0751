//! The one function behind the web page, which `queens play` serves and the offline page runs as
//! WebAssembly. It answers with facts, and the page puts them into its reader's language.

mod gallery;
mod paste;
mod play;
mod watch;

use crate::notation::svg;
use crate::{Error, Mark, Marks, Position, Search, Size, Square};
use serde::Deserialize;
use serde_json::{Value, json};

/// The longest request, in bytes.
pub const MAX_REQUEST: usize = 8 << 20;
const MAX_SIZE: u32 = 32;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
enum Request {
    Board(Board),
    Outlook(Board),
    Count(Board),
    Picture {
        #[serde(flatten)]
        board: Board,
        attacks: bool,
    },
    Steps(watch::Stretch),
    Tree(watch::Stretch),
    Seek(watch::Seek),
    Gallery(gallery::Page),
    Symmetries(Board),
    Check(paste::Paste),
}

/// Queens by name, in the order of their placing.
#[derive(Deserialize)]
struct Board {
    n: u32,
    #[serde(default)]
    queens: Vec<String>,
}

/// Why a request has no answer.
enum Refusal {
    Malformed(String),
    OutOfTime,
}

type Answer = Result<Value, Refusal>;

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        if error == Error::Cancelled { Self::OutOfTime } else { Self::Malformed(error.to_string()) }
    }
}

/// Answers a JSON request with a JSON object, which has the key `error` if the request was refused.
/// Slow work stops once `cancel` returns true.
pub fn respond(request: &str, cancel: impl Fn() -> bool + Send + Sync + 'static) -> String {
    let answer = match request.len() {
        0..=MAX_REQUEST => {
            serde_json::from_str(request).map_err(|error| Refusal::Malformed(error.to_string()))
        }
        _ => Err(Refusal::Malformed("the request is too long".into())),
    };
    match answer.and_then(|request| answer_to(request, &Search::new().cancel_when(cancel))) {
        Ok(answer) => answer,
        Err(Refusal::OutOfTime) => json!({ "error": "out_of_time" }),
        Err(Refusal::Malformed(detail)) => json!({ "error": "malformed", "detail": detail }),
    }
    .to_string()
}

fn answer_to(request: Request, search: &Search) -> Answer {
    match request {
        Request::Board(board) => Ok(play::board(&board.position()?)),
        Request::Outlook(board) => play::outlook(&board, search),
        Request::Count(board) => Ok(json!({ "solutions": search.count(&board.position()?)?.to_string() })),
        Request::Picture { board, attacks } => {
            Ok(json!({ "svg": svg::sheet(&[board.position()?], attacks) }))
        }
        Request::Steps(stretch) => stretch.steps(search),
        Request::Tree(stretch) => stretch.picture(search),
        Request::Seek(seek) => seek.answer(search),
        Request::Gallery(page) => page.answer(search),
        Request::Symmetries(board) => gallery::symmetries(&board.position()?),
        Request::Check(paste) => paste.answer(search),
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
        Position::new(self.size()?).with_queens(self.squares()?)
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
