//! Counts by square, as a table and as a heat map.

use super::svg::{self, INK, MUTED};
use crate::{Square, SquareCounts};
use std::fmt;

/// The colours of the least count above 0, and of the greatest. They differ in lightness, so any eye can order them.
const SCALE: [[f64; 3]; 2] = [[250.0, 240.0, 205.0], [150.0, 40.0, 30.0]];
/// Above this size a number would be too small to read.
const MAX_NUMBERED: u32 = 24;

/// A row a line, with the board's coordinates at the left and below.
impl fmt::Display for SquareCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let n = self.size().get();
        let files: Vec<String> = (0..n).map(|column| Square::new(0, column).file().to_string()).collect();
        let widest = self.rows().flatten().max().map_or(0, |most| most.to_string().len());
        let (margin, width) = (n.to_string().len(), 2 + widest.max(files.last().map_or(0, String::len)));
        for (rank, row) in (1..=n).rev().zip(self.rows()) {
            write!(f, "{rank:margin$}")?;
            row.iter().try_for_each(|count| write!(f, "{count:width$}"))?;
            writeln!(f)?;
        }
        write!(f, "{:margin$}", "")?;
        files.iter().try_for_each(|file| write!(f, "{file:>width$}"))
    }
}

impl SquareCounts {
    /// An SVG picture, in which a square is darker the more solutions pass through it, and white if none does.
    pub fn heat_map(&self) -> String {
        let (n, total) = (self.size().get(), self.total());
        let (side, unit) = (f64::from(n), f64::from(n.max(8)) / 8.0);
        // A square in every solution, such as a given queen's, would leave all others pale.
        let shaded = || self.rows().flatten().copied().filter(|count| (1..total).contains(count));
        let range = shaded().min().zip(shaded().max());
        let (width, height) = (side.max(8.0) + 2.0 * unit, side + 1.0 + 2.6 * unit);
        let body = fmt::from_fn(|f| {
            let solutions =
                if total == 1 { "the one solution".into() } else { format!("all {total} solutions") };
            let heading = match total {
                0 => "There is no solution".into(),
                _ => format!("Share of {solutions} through each square, in %"),
            };
            write!(f, "{}", svg::label(width / 2.0, 0.55 * unit, 0.3 * unit, heading))?;
            write!(f, "<g transform=\"translate({:.2} {:.2})\">", (width - side) / 2.0, 1.1 * unit)?;
            for square in Square::all(self.size()) {
                self.draw(f, square, range.unwrap_or_default())?;
            }
            writeln!(f, "{}</g>", svg::frame(n))?;
            range.map_or(Ok(()), |range| self.legend(f, range, (width / 2.0, height - 0.8 * unit), unit))
        });
        svg::document(width, height, &format!("Solutions through each square of a {n}×{n} board"), body)
    }

    fn draw(&self, f: &mut fmt::Formatter<'_>, square: Square, (least, most): (u128, u128)) -> fmt::Result {
        let (count, Square { row: y, column: x }) = (self.at(square), square);
        if count == 0 {
            return Ok(());
        }
        let title = format!("<title>{}: {count}</title>", square.name(self.size()));
        if count == self.total() {
            return writeln!(f, "<use href=\"#queen\" x=\"{x}\" y=\"{y}\" fill=\"{INK}\">{title}</use>");
        }
        let heat = if most > least { (count - least) as f64 / (most - least) as f64 } else { 0.5 };
        let fill = colour(heat);
        write!(
            f,
            "<path d=\"M{x} {y}h1v1h-1z\" fill=\"{fill}\" shape-rendering=\"crispEdges\">{title}</path>"
        )?;
        if self.size().get() <= MAX_NUMBERED {
            let (middle, ink) =
                ([x, y].map(|at| f64::from(at) + 0.5), if heat > 0.72 { "#fff" } else { "#000" });
            write!(f, "{}", svg::inked_label(middle[0], middle[1], 0.3, ink, self.percent(count)))?;
        }
        writeln!(f)
    }

    fn legend(
        &self,
        f: &mut fmt::Formatter<'_>,
        range: (u128, u128),
        (x, y): (f64, f64),
        unit: f64,
    ) -> fmt::Result {
        let [from, to] = if range.0 < range.1 { [0.0, 1.0] } else { [0.5; 2] }.map(colour);
        write!(f, "<linearGradient id=\"scale\"><stop stop-color=\"{from}\"/>")?;
        write!(f, "<stop offset=\"1\" stop-color=\"{to}\"/></linearGradient>")?;
        let (left, top, length, thickness) = (x - 2.0 * unit, y - 0.15 * unit, 4.0 * unit, 0.3 * unit);
        write!(f, "<rect x=\"{left:.2}\" y=\"{top:.2}\" width=\"{length:.2}\" height=\"{thickness:.2}\" ")?;
        write!(f, "fill=\"url(#scale)\" stroke=\"{MUTED}\" stroke-width=\"{:.3}\"/>", 0.01 * unit)?;
        [(-2.6, range.0), (2.6, range.1)].into_iter().try_for_each(|(offset, count)| {
            write!(f, "{}", svg::label(x + offset * unit, y, 0.28 * unit, self.percent(count) + "%"))
        })
    }

    /// A share that is neither 0 nor all never shows as one of those.
    fn percent(&self, count: u128) -> String {
        match 100.0 * count as f64 / self.total() as f64 {
            ..0.05 => "&lt;0.1".into(),
            99.95.. => "&gt;99.9".into(),
            percent => format!("{percent:.1}"),
        }
    }
}

fn colour(heat: f64) -> String {
    let channel = |at: usize| (SCALE[0][at] + heat * (SCALE[1][at] - SCALE[0][at])).round() as u8;
    format!("#{:02x}{:02x}{:02x}", channel(0), channel(1), channel(2))
}
