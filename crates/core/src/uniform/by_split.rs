//! The owner of a ticket in a piece of the colour split. The fast counter halves the piece down to one product, and
//! the plain one finds the term in that, and then a placement for each colour.

use crate::control::Control;
use crate::count::Plain;
use crate::split::{Counter, Piece, Set, Split};
use crate::{Error, Square};
use fearless_simd::Level;

type Sets<'a> = for<'b> fn(&'b mut Piece<'a>) -> &'b mut &'a [Set];

pub(super) fn owner(
    split: &Split,
    piece: u64,
    mut ticket: u128,
    level: Level,
    control: &Control,
) -> Result<Vec<Square>, Error> {
    let (mut piece, mut counter) = (split.pieces.get(piece), split.weighting.counter(split, level));
    // The even columns come last, since the counter searches them together.
    let kinds: [Sets; 3] = [|it| &mut it.even_rows, |it| &mut it.odd_rows, |it| &mut it.even_columns];
    for sets in kinds {
        ticket = narrow(&mut *counter, &mut piece, sets, ticket, control)?;
    }
    let product = *split.weighting.products_of(piece).first().expect("a product with a ticket has weight");
    let plain = Plain(split);
    for term in plain.terms(product, control)? {
        let [first, second] = term.placements.map(u128::from);
        let Some(later) = ticket.checked_sub(first * second * u128::from(term.weight)) else {
            let pair = ticket / u128::from(term.weight);
            let colours = [(0, pair / second), (1, pair % second)].map(|(colour, index)| {
                plain.placement(product, colour, term.odd_columns, index as u64, control)
            });
            return colours.into_iter().collect::<Result<Vec<_>, _>>().map(|queens| queens.concat());
        };
        ticket = later;
    }
    panic!("the fast counter has found more solutions than the plain one")
}

/// Cuts one kind of the piece's sets down to the set that has the ticket. Returns the ticket's number within that.
fn narrow<'a>(
    counter: &mut dyn Counter,
    piece: &mut Piece<'a>,
    sets: Sets<'a>,
    mut ticket: u128,
    control: &Control,
) -> Result<u128, Error> {
    while let all @ [_, _, ..] = *sets(piece) {
        let (first, second) = all.split_at(all.len() / 2);
        *sets(piece) = first;
        if let Some(later) = ticket.checked_sub(counter.subtotal(*piece, control)?) {
            (*sets(piece), ticket) = (second, later);
        }
    }
    Ok(ticket)
}
