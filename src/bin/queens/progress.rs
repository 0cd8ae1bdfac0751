//! A progress bar on standard error, for a search that turns out to be long.

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use queens::Search;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

const DELAY: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(200);

/// Runs `work`, and shows its progress if a person is watching.
pub fn showing<T>(label: &str, search: &Search, quiet: bool, work: impl FnOnce(&Search) -> T) -> T {
    if quiet || !io::stderr().is_terminal() {
        return work(search);
    }
    // The bits of a positive float sort as the float does.
    let done = Arc::new(AtomicU64::new(0));
    let shared = Arc::clone(&done);
    let search = search.clone().on_progress(move |share| _ = shared.fetch_max(share.to_bits(), Relaxed));
    let (working, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let (start, mut wait, mut bar) = (Instant::now(), DELAY, None);
            while finished.recv_timeout(std::mem::replace(&mut wait, REDRAW))
                == Err(RecvTimeoutError::Timeout)
            {
                draw(
                    bar.get_or_insert_with(new_bar),
                    label,
                    f64::from_bits(done.load(Relaxed)),
                    start.elapsed(),
                );
            }
            bar.inspect(ProgressBar::finish_and_clear);
        });
        let result = work(&search);
        drop(working);
        result
    })
}

fn new_bar() -> ProgressBar {
    let style =
        ProgressStyle::with_template("{prefix} [{bar:30}] {wide_msg}").expect("the template is well formed");
    ProgressBar::new(1000).with_style(style.progress_chars("=> "))
}

/// A count takes its jobs in a scattered order, so the time so far scales up to the whole.
fn draw(bar: &ProgressBar, label: &str, done: f64, elapsed: Duration) {
    bar.set_prefix(label.to_owned());
    bar.set_position((done * 1000.0) as u64);
    bar.set_message(match Duration::try_from_secs_f64(elapsed.as_secs_f64() * (1.0 - done) / done) {
        Ok(left) => format!("{:.1}%, about {} left", 100.0 * done, HumanDuration(left)),
        Err(_) => format!("{} so far", HumanDuration(elapsed)),
    });
}
