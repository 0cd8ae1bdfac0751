//! The strategies side by side, one to a request.

use super::{Answer, Refusal};
use crate::trace::compare::{Contender, Record};
use crate::{Search, Size};
use serde::{Deserialize, Serialize};

const MAX_RUNS: u32 = 10_000;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Entrant {
    strategy: Contender,
    seed: u64,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Heat {
    #[serde(flatten)]
    entrant: Entrant,
    n: u32,
    runs: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Growth {
    sizes: Vec<Record>,
}

impl Heat {
    pub(super) fn race(&self, search: &Search) -> Answer<Record> {
        if self.runs > MAX_RUNS {
            return Err(Refusal::Malformed("too many runs".into()));
        }
        let size = Size::new(self.n)?.at_most(super::MAX_SIZE, "the page")?;
        Ok(self.entrant.strategy.race(size, self.runs, self.entrant.seed, search)?)
    }
}

impl Entrant {
    pub(super) fn growth(&self, search: &Search) -> Answer<Growth> {
        Ok(Growth { sizes: self.strategy.growth(self.seed, search)? })
    }
}
