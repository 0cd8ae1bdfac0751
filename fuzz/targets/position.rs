//! Any text is refused, or gives boards that can be judged and that read back from JSON.
#![no_main]

use queens::review::{Demand, Failure, review};
use queens::{Format, Reader, Search, Size, Writer};
use std::time::{Duration, Instant};

const FORMATS: [&str; 13] = [
    "board", "grid", "leetcode", "columns", "columns0", "pairs", "pairs0", "squares", "fen", "json",
    "csplib", "asp", "blocked",
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let told = Reader::new().format(FORMATS[text.len() % FORMATS.len()].parse().unwrap());
    for reader in [Reader::new(), Reader::new().size(Size::new(4).unwrap()), Reader::new().puzzle(), told] {
        // A size that the text states may ask for a long count.
        let start = Instant::now();
        let search = Search::new().cancel_when(move || start.elapsed() > Duration::from_millis(5));
        let verdict = review(text, reader, Demand::ByShape, &search).map(|review| review.json());
        if let Err(Failure::Unreadable(error)) = verdict {
            assert!((1..=text.len() + 1).contains(&error.line()));
        }
        let Ok((boards, _)) = reader.read(text) else { continue };
        for board in boards.iter().filter(|board| board.size().get() <= 64) {
            let mut writer = Writer::new(Vec::new(), Format::Json);
            writer.position(board).unwrap();
            let (again, _) = Reader::new().read(str::from_utf8(&writer.finish().unwrap()).unwrap()).unwrap();
            assert_eq!(queens::check(&again[0]), queens::check(board));
        }
    }
});
