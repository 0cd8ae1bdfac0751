//! Any text is refused, or gives boards that can be judged and that read back from JSON.
#![no_main]

use queens::{Format, Reader, Size, Writer};

const FORMATS: [&str; 12] = [
    "board", "grid", "leetcode", "columns", "columns0", "pairs", "pairs0", "squares", "fen", "json",
    "csplib", "asp",
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let told = Reader::new().format(FORMATS[text.len() % FORMATS.len()].parse().unwrap());
    for reader in [Reader::new(), Reader::new().size(Size::new(4).unwrap()), told] {
        let Ok((boards, _)) = reader.read(text) else { continue };
        for board in boards.iter().filter(|board| board.size().get() <= 64) {
            let mut writer = Writer::new(Vec::new(), Format::Json);
            writer.position(board).unwrap();
            let (again, _) = Reader::new().read(str::from_utf8(&writer.finish().unwrap()).unwrap()).unwrap();
            assert_eq!(queens::check(&again[0]), queens::check(board));
        }
    }
});
