//! The three families of random instances in "Complexity of n-Queens Completion" by Gent, Jefferson and Nightingale
//! (2017), as CSPLib's problems 079 and 080 define them. A seed's instance must never change.

use crate::basics::at_most;
use crate::board::Taken;
use crate::dice::{self, Dice};
use crate::{Error, Line, Position, Size, Square};

/// The largest board on which squares or diagonals are blocked. Both take time for every square.
const MAX_BLOCKING_SIZE: u32 = 1000;
/// A draw that gets stuck starts again, until all its tries have looked at so many squares.
const MAX_LOOKS: u64 = 1 << 27;

/// A way to draw random instances of one size.
///
/// ```
/// # use queens_core as queens;
/// use queens::{Family, Size};
///
/// let instance = Family::placed(Size::new(30)?, 17)?.instance(1)?;
/// assert_eq!(instance.queens().len(), 17);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Family {
    size: Size,
    kind: Kind,
    wanted: u32,
    min_free: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
enum Kind {
    #[strum(serialize = "placed queens")]
    Placed,
    #[strum(serialize = "blocked squares")]
    Blocked,
    #[strum(serialize = "excluded diagonals")]
    Diagonals,
}

impl Family {
    /// The free squares that the authors leave in every row and column, as `min_free`.
    pub const MIN_FREE: u32 = 4;

    /// So many queens, placed one by one, each on a random square that none attacks.
    ///
    /// # Errors
    /// [`Error::TooLarge`] above n = 1,000,000, or [`Error::NoSuchInstance`] for more than n queens.
    pub fn placed(size: Size, queens: u32) -> Result<Self, Error> {
        let family = Self { size: size.fit_for_a_puzzle()?, kind: Kind::Placed, wanted: queens, min_free: 0 };
        family.with_at_most(size.get() - u32::from(matches!(size.get(), 2 | 3)))
    }

    /// This share of all squares, to the nearest whole number, blocked in random order. A square is skipped if it would
    /// leave its row or column fewer than `min_free` free squares.
    ///
    /// # Errors
    /// [`Error::TooLarge`] above n = 1,000, or [`Error::NoSuchInstance`] if too few squares would be left.
    pub fn blocked(size: Size, share: f64, min_free: u32) -> Result<Self, Error> {
        let n = at_most(size, MAX_BLOCKING_SIZE, "blocking squares at random")?.get();
        if !(0.0..=1.0).contains(&share) {
            return Err(Error::NoSuchInstance("a share is a number from 0 to 1, such as 0.75".into()));
        }
        let wanted = (share * f64::from(n * n)).round() as u32;
        Self { size, kind: Kind::Blocked, wanted, min_free }.with_at_most(n * n.saturating_sub(min_free))
    }

    /// So many diagonals, excluded in random order. One is skipped if it would leave a row or column fewer than
    /// `min_free` free squares.
    ///
    /// # Errors
    /// [`Error::TooLarge`] above n = 1,000, or [`Error::NoSuchInstance`] if too few diagonals would be left.
    pub fn diagonals(size: Size, diagonals: u32, min_free: u32) -> Result<Self, Error> {
        let n = at_most(size, MAX_BLOCKING_SIZE, "excluding diagonals at random")?.get();
        // The free squares of one row lie on different diagonals, in both directions.
        let most = if min_free < n { 2 * (2 * n - 1 - min_free) } else { 0 };
        Self { size, kind: Kind::Diagonals, wanted: diagonals, min_free }.with_at_most(most)
    }

    fn with_at_most(self, most: u32) -> Result<Self, Error> {
        match self.wanted <= most {
            true => Ok(self),
            false => Err(self.failure(format!("there is room for at most {most}"))),
        }
    }

    fn failure(&self, why: String) -> Error {
        let (Self { size, wanted, min_free, .. }, kind) = (self, <&str>::from(self.kind));
        let left =
            if *min_free > 0 { format!(", leaving each row and column {min_free} free") } else { "".into() };
        Error::NoSuchInstance(format!("cannot make a board of size {size} with {wanted} {kind}{left}: {why}"))
    }

    /// How many queens, blocked squares or diagonals each instance has.
    pub fn amount(&self) -> u32 {
        self.wanted
    }

    /// The instance of this seed, which is the same on every machine and in every release. It may have no solution.
    ///
    /// # Errors
    /// [`Error::NoSuchInstance`] if the random choices keep getting stuck before they have enough.
    pub fn instance(&self, seed: u64) -> Result<Position, Error> {
        let mut draw = Draw { family: *self, dice: Dice::new(seed), looks: 0 };
        let mut furthest = 0;
        while draw.looks < MAX_LOOKS {
            // Setting up a try takes time as well.
            draw.looks += 64 + u64::from(self.size.get());
            let (instance, reached) = match self.kind {
                Kind::Placed => draw.queens(),
                Kind::Blocked => draw.blocked_squares(),
                Kind::Diagonals => draw.diagonals(),
            };
            if reached == self.wanted as usize {
                return Ok(instance);
            }
            furthest = furthest.max(reached);
        }
        Err(self.failure(format!("every random try got stuck, the best of them at {furthest}")))
    }

    /// Endless independent instances. The first is that of `seed`, and the others' seeds follow from it.
    pub fn instances(self, seed: u64) -> impl Iterator<Item = Result<Position, Error>> {
        dice::seeds(seed).map(move |seed| self.instance(seed))
    }
}

/// Each method makes one try, and returns its board and how far it came.
struct Draw {
    family: Family,
    dice: Dice,
    looks: u64,
}

impl Draw {
    fn take_one<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        self.looks += 1;
        (!items.is_empty()).then(|| items.swap_remove(self.dice.below(items.len() as u32) as usize))
    }

    /// Open rows and columns are drawn at random until that misses too often. Then the few free squares are listed.
    /// Either way, every free square has the same chance.
    fn queens(&mut self) -> (Position, usize) {
        let (size, wanted) = (self.family.size, self.family.wanted as usize);
        let [mut rows, mut columns] = [(); 2].map(|()| (0..size.get()).collect::<Vec<u32>>());
        let (mut taken, mut queens, mut misses) = (Taken::new(size), Vec::new(), 0);
        let is_free = |taken: &Taken, square| !Line::ALL.into_iter().any(|line| taken.covers(line, square));
        while queens.len() < wanted && misses < 4 * rows.len() {
            let [row, column] = [(); 2].map(|()| self.dice.below(rows.len() as u32) as usize);
            (misses, self.looks) = (misses + 1, self.looks + 1);
            if is_free(&taken, Square::new(rows[row], columns[column])) {
                queens.push(Square::new(rows.swap_remove(row), columns.swap_remove(column)));
                taken.add(queens[queens.len() - 1]);
                misses = 0;
            }
        }
        if queens.len() < wanted {
            let open =
                rows.iter().flat_map(|&row| columns.iter().map(move |&column| Square::new(row, column)));
            let mut candidates: Vec<Square> = open.filter(|&square| is_free(&taken, square)).collect();
            self.looks += (rows.len() as u64).pow(2);
            while queens.len() < wanted
                && let Some(square) = self.take_one(&mut candidates)
            {
                if is_free(&taken, square) {
                    queens.push(square);
                    taken.add(square);
                }
            }
        }
        let reached = queens.len();
        (Position::new(size).with_queens(queens).expect("they are on the board"), reached)
    }

    fn blocked_squares(&mut self) -> (Position, usize) {
        let size = self.family.size;
        let mut candidates: Vec<Square> = Square::all(size).collect();
        let (mut room, mut blocked) = (Room::new(&self.family), Vec::new());
        while blocked.len() < self.family.wanted as usize
            && let Some(square) = self.take_one(&mut candidates)
        {
            blocked.extend(room.block(&[square]).then_some(square));
        }
        // Sorting them is most of a try's time.
        self.looks += 4 * blocked.len() as u64;
        let reached = blocked.len();
        (Position::new(size).with_blocked(blocked).expect("they are on the board"), reached)
    }

    /// A coin chooses the direction, and then one of its diagonals that have not been tried.
    fn diagonals(&mut self) -> (Position, usize) {
        let (size, n) = (self.family.size, self.family.size.get());
        let mut candidates = [(); 2].map(|()| (0..(2 * n).saturating_sub(1)).collect::<Vec<u32>>());
        let (mut room, mut taken, mut excluded) = (Room::new(&self.family), Taken::new(size), Vec::new());
        while excluded.len() < self.family.wanted as usize && candidates.iter().any(|left| !left.is_empty()) {
            let side = self.dice.below(2) as usize;
            let Some(number) = self.take_one(&mut candidates[side]) else { continue };
            let (line, crossing) = [(Line::Falling, Line::Rising), (Line::Rising, Line::Falling)][side];
            let on_it = (number.saturating_sub(n - 1)..=number.min(n - 1)).map(|row| match line {
                Line::Rising => Square::new(row, number - row),
                _ => Square::new(row, row + n - 1 - number),
            });
            let lost: Vec<Square> = on_it.filter(|&square| !taken.covers(crossing, square)).collect();
            self.looks += u64::from(n);
            if room.block(&lost) {
                taken.take(line, number as usize);
                excluded.push((line, number as usize));
            }
        }
        let reached = excluded.len();
        (Position::new(size).with_blocked_diagonals(excluded), reached)
    }
}

/// How many more squares each row and each column may lose.
struct Room {
    rows: Vec<u32>,
    columns: Vec<u32>,
}

impl Room {
    fn new(family: &Family) -> Self {
        let room = vec![family.size.get().saturating_sub(family.min_free); family.size.index()];
        Self { rows: room.clone(), columns: room }
    }

    /// Takes all of these squares or none, and tells which. No two may share a row or a column.
    fn block(&mut self, squares: &[Square]) -> bool {
        let fits =
            squares.iter().all(|it| self.rows[it.row as usize].min(self.columns[it.column as usize]) > 0);
        for square in squares.iter().filter(|_| fits) {
            self.rows[square.row as usize] -= 1;
            self.columns[square.column as usize] -= 1;
        }
        fits
    }
}
