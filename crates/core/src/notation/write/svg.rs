//! Boards as SVG. One square is one unit long, and the queen is a shape, so that she needs no font.

use crate::{Mark, Marks, Position, Square};
use std::fmt;

const LIGHT: &str = "#f2ebdd";
const DARK: &str = "#c3cdbb";
pub(crate) const INK: &str = "#1f2a30";
pub(crate) const MUTED: &str = "#59666b";
pub(crate) const ALARM: &str = "#b3372b";

/// A crown on a base, within the unit square.
const QUEEN: &str = "M.27 .72 .17 .33.35 .52.37 .23.5 .48.63 .23.65 .52.83 .33.73 .72Z\
    M.26 .76H.74V.85H.26Z\
    M.115 .3a.055 .055 0 1 1 .11 0 .055 .055 0 1 1-.11 0M.315 .19a.055 .055 0 1 1 .11 0 .055 .055 0 1 1-.11 0\
    M.575 .19a.055 .055 0 1 1 .11 0 .055 .055 0 1 1-.11 0M.775 .3a.055 .055 0 1 1 .11 0 .055 .055 0 1 1-.11 0";

/// A whole picture, `width` by `height` units large, that may hold [`board`]s.
pub(crate) fn document(width: f64, height: f64, title: &str, body: impl fmt::Display) -> String {
    let pixels = (1600.0 / width.max(1.0)).min(56.0);
    let [across, down] = [width, height].map(|length| format!("{:.0}", length * pixels));
    framed((width, height), (&across, &down), title, body)
}

/// As [`document`], for paper: a unit is a millimetre.
pub(crate) fn printed(width: f64, height: f64, title: &str, body: impl fmt::Display) -> String {
    framed((width, height), (&format!("{width}mm"), &format!("{height}mm")), title, body)
}

fn framed(
    (width, height): (f64, f64),
    (across, down): (&str, &str),
    title: &str,
    body: impl fmt::Display,
) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width:.2} {height:.2}\" width=\"{across}\" \
         height=\"{down}\" role=\"img\" font-family=\"system-ui, sans-serif\" text-anchor=\"middle\">\n\
         <title>{title}</title>\n\
         <defs><path id=\"queen\" d=\"{QUEEN}\"/>\
         <g id=\"attacked\"><path d=\"M0 0h1v1H0z\" fill=\"{ALARM}\" opacity=\".2\"/>\
         <circle cx=\".5\" cy=\".5\" r=\".07\" fill=\"{ALARM}\"/></g>\
         <g id=\"blocked\"><path d=\"M0 0h1v1H0z\" fill=\"{MUTED}\"/>\
         <path d=\"M.3 .3l.4 .4m0-.4-.4 .4\" stroke=\"{LIGHT}\" stroke-width=\".06\"/></g></defs>\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{body}</svg>\n"
    )
}

/// Text centred on a point. It is scaled down from a normal size, because renderers mangle tiny fonts.
pub(crate) fn label(x: f64, y: f64, height: f64, text: impl fmt::Display) -> impl fmt::Display {
    inked_label(x, y, height, MUTED, text)
}

pub(super) fn inked_label(
    x: f64,
    y: f64,
    height: f64,
    ink: &str,
    text: impl fmt::Display,
) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let scale = height / 16.0;
        write!(
            f,
            "<text transform=\"translate({x:.2} {y:.2}) scale({scale:.4})\" y=\"5.5\" font-size=\"16\" "
        )?;
        write!(f, "fill=\"{ink}\">{text}</text>")
    })
}

/// A board with its top left corner at the origin. Its coordinates need a margin of one unit, left and below.
pub(crate) fn board(position: &Position, attacks: bool) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let n = position.size().get();
        write!(
            f,
            "<path d=\"M0 0H{n}V{n}H0z\" fill=\"{LIGHT}\"/><path stroke=\"{DARK}\" stroke-dasharray=\"1\" d=\""
        )?;
        // Each row's dark squares are one dashed line, offset so that a1 is dark as in chess.
        for row in 0..n {
            write!(f, "M{} {row}.5H{n}", (n - 1 - row) % 2)?;
        }
        f.write_str("\"/>\n")?;
        let marks = Marks::new(position);
        for square in Square::all(position.size()) {
            let shapes: &[&str] = match marks.at(square) {
                Mark::Queen if position.is_blocked(square) => &["blocked", "queen"],
                Mark::Queen => &["queen"],
                Mark::Blocked => &["blocked"],
                Mark::Attacked if attacks => &["attacked"],
                Mark::Attacked | Mark::Free => &[],
            };
            let (x, y) = (square.column, square.row);
            for shape in shapes {
                writeln!(f, "<use href=\"#{shape}\" x=\"{x}\" y=\"{y}\" fill=\"{INK}\"/>")?;
            }
        }
        write!(f, "{}", frame(n))
    })
}

/// A board's outline and coordinates.
pub(super) fn frame(n: u32) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        write!(f, "<path d=\"M0 0H{n}V{n}H0z\" fill=\"none\" stroke=\"{MUTED}\" stroke-width=\".04\"/>")?;
        for line in 0..n {
            let middle = f64::from(line) + 0.5;
            let file = Square::new(0, line).file();
            write!(f, "{}", label(-0.4, middle, 0.36, n - line))?;
            write!(f, "{}", label(middle, f64::from(n) + 0.36, 0.36, file))?;
        }
        Ok(())
    })
}

/// Boards in rows, numbered if there are several, in about the shape of a slide.
pub(crate) fn sheet(boards: &[Position], attacks: bool) -> String {
    let side = boards.iter().map(|board| f64::from(board.size().get())).fold(0.0, f64::max);
    let across = ((boards.len() as f64 * 4.0 / 3.0).sqrt().round() as usize).max(1);
    let caption = if boards.len() > 1 { 0.8 } else { 0.0 };
    let (width, height) = (side + 1.4, side + 1.3 + caption);
    let body = fmt::from_fn(|f| {
        for (index, position) in boards.iter().enumerate() {
            let (x, y) =
                ((index % across) as f64 * width + 0.9, (index / across) as f64 * height + 0.5 + caption);
            write!(f, "<g transform=\"translate({x:.2} {y:.2})\">{}", board(position, attacks))?;
            if boards.len() > 1 {
                write!(f, "{}", label(f64::from(position.size().get()) / 2.0, -0.5, 0.55, index + 1))?;
            }
            f.write_str("</g>\n")?;
        }
        Ok(())
    });
    let title = match boards {
        [board] => format!("{0}×{0} board with {1} queens", board.size(), board.queens().len()),
        _ => format!("{} boards", boards.len()),
    };
    document(across as f64 * width, boards.len().div_ceil(across).max(1) as f64 * height, &title, body)
}
