//! Any bytes are refused, or give a book whose figures fit together.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(book) = queens::ledger::Book::from_bytes(bytes) {
        assert!(book.records.done <= book.pieces());
        assert!(
            book.total().is_err() || book.records.done == book.pieces() && book.records.conflicts.is_empty()
        );
    }
});
