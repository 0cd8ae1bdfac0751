//! All solutions of a small board, sorted into classes by symmetry.

use super::{Answer, Refusal, name};
use crate::{Error, Position, Search, Size, Solution, Symmetry};
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

/// Above this there are millions of solutions, and they are not numbered.
const MAX_NUMBERED: u32 = 14;
const MAX_A_PAGE: usize = 200;

struct Catalogue {
    size: Size,
    all: Vec<Solution>,
    unique: Vec<Solution>,
    /// For each number of solutions in a class, how many classes have it.
    classes: BTreeMap<usize, usize>,
}

/// The last catalogue is kept, since a reader turns many pages of one.
fn catalogue(size: Size, search: &Search) -> Result<Arc<Catalogue>, Error> {
    static LAST: Mutex<Option<Arc<Catalogue>>> = Mutex::new(None);
    let last = || LAST.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(kept) = last().clone().filter(|kept| kept.size == size) {
        return Ok(kept);
    }
    let unique: Vec<Solution> =
        search.unique_solutions(size.at_most(MAX_NUMBERED, "the gallery")?)?.collect::<Result<_, _>>()?;
    let (mut all, mut classes) = (Vec::new(), BTreeMap::new());
    for class in unique.iter().map(class) {
        *classes.entry(class.len()).or_default() += 1;
        all.extend(class);
    }
    all.sort_unstable();
    Ok(last().insert(Arc::new(Catalogue { size, all, unique, classes })).clone())
}

fn class(solution: &Solution) -> Vec<Solution> {
    let mut images = Symmetry::ALL.map(|symmetry| solution.transformed(symmetry)).to_vec();
    images.sort_unstable();
    images.dedup();
    images
}

impl Catalogue {
    /// From 1.
    fn class_number(&self, solution: &Solution) -> usize {
        let first = solution.canonical();
        self.unique.partition_point(|unique| *unique <= first)
    }
}

/// Which of the unique solutions this is, on a board small enough to number them.
pub(super) fn class_of(solution: &Solution, search: &Search) -> Result<Option<Value>, Error> {
    if solution.size().get() > MAX_NUMBERED {
        return Ok(None);
    }
    let catalogue = catalogue(solution.size(), search)?;
    Ok(Some(json!({ "number": catalogue.class_number(solution), "of": catalogue.unique.len() })))
}

#[derive(Deserialize)]
pub(super) struct Page {
    n: u32,
    unique: bool,
    from: usize,
    count: usize,
}

impl Page {
    pub(super) fn answer(&self, search: &Search) -> Answer {
        if self.n > MAX_NUMBERED {
            return Ok(json!({ "limit": MAX_NUMBERED }));
        }
        let catalogue = catalogue(Size::new(self.n)?, search)?;
        let list = if self.unique { &catalogue.unique } else { &catalogue.all };
        let entry = |solution: &Solution| json!({ "queens": names(solution), "class": catalogue.class_number(solution), "class_size": class(solution).len() });
        let classes =
            catalogue.classes.iter().rev().map(|(size, count)| json!({ "size": size, "count": count }));
        Ok(json!({
            "all": catalogue.all.len(),
            "unique": catalogue.unique.len(),
            "classes": classes.collect::<Value>(),
            "solutions": list.iter().skip(self.from).take(self.count.min(MAX_A_PAGE)).map(entry).collect::<Value>(),
        }))
    }
}

/// A solution's image under each of [`Symmetry::ALL`], and the earlier image that it repeats, if any.
pub(super) fn symmetries(position: &Position) -> Answer {
    if !crate::check(position).is_solution() {
        return Err(Refusal::Malformed("not a solution".into()));
    }
    let solution = Solution::new(position.queens().iter().map(|queen| queen.column));
    let images = Symmetry::ALL.map(|symmetry| solution.transformed(symmetry));
    let entry = |(index, image): (usize, &Solution)| json!({ "queens": names(image), "repeats": images[..index].iter().position(|earlier| earlier == image) });
    Ok(json!({ "images": images.iter().enumerate().map(entry).collect::<Value>() }))
}

fn names(solution: &Solution) -> Vec<String> {
    solution.queens().map(|queen| name(queen, solution.size())).collect()
}
