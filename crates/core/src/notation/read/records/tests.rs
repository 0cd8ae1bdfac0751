use super::kept::Datum;
use super::*;
use crate::notation::Purpose;
use crate::notation::read::names::Role;
use crate::notation::read::text::Text;
use crate::notation::read::tokens::Lexer;

fn scanned(text: &str, is_puzzle: bool) -> Records {
    let mut source = text.as_bytes();
    scan(
        &mut Lexer::new(Text::new(&mut source, 16), false),
        if is_puzzle { Purpose::Puzzle } else { Purpose::Boards },
    )
    .unwrap()
}

fn described<T>(kept: &Records, describe: impl Fn(&Record, &Datum) -> T) -> Vec<T> {
    kept.records.iter().map(|record| describe(record, &kept.data[record.datum as usize])).collect()
}

#[test]
fn a_record_knows_its_text_its_line_and_the_gap_before_it() {
    let kept = scanned("Title\n[[\".Q\",\n  \"Q.\"]]\n\n1) 2 4 1 3 ok", false);
    assert_eq!(
        described(&kept, |record, datum| (kept.text(datum).to_owned(), record.line, record.gap, datum.depth)),
        [
            (".Q".into(), 2, Gap::Outer, 3),
            ("Q.".into(), 3, Gap::None, 3),
            ("2 4 1 3".into(), 5, Gap::List, 0)
        ]
    );
}

#[test]
fn a_row_that_is_met_again_gives_the_record_that_it_gave_before() {
    for row in [". Q . .", "[0, 1, 0, 0],", "+---+---+", "3 0 1 0 0", "Row 1: . Q . .", "[1] 0 1 0 0"] {
        let kept = scanned(&format!("{row}\n{row}\n{row}\n"), false);
        let all = described(&kept, |record, datum| {
            (kept.text(datum).to_owned(), datum.shape, datum.depth, record.gap)
        });
        assert!(all.len() == 3 && all[1] == all[2] && all[0].0 == all[2].0, "{all:?}");
    }
}

#[test]
fn labels_and_headings_give_roles() {
    let kept = scanned(
        "n = 8, queens: a5\nblocked:\n(1,2) (3,4)\n{\"attacked\": [\"a1\"], \"init\": [[0, 0]]}",
        true,
    );
    assert_eq!(
        described(&kept, |_, datum| datum.role),
        [Role::Queens, Role::Blocked, Role::Blocked, Role::Init]
    );
    assert_eq!(kept.sizes, [(0, Some(StatedSize { n: 8, line: 1, is_title: false }))]);
}

#[test]
fn every_line_with_words_is_a_statement_or_a_note() {
    let kept = scanned(
        "Lösung 1:\nDame bei (0, 1)\nZeit: 0,02 s\nTotal: 1\nq = [1, 3, 0, 2]\nExpected\n[2, 0, 3, 1]",
        false,
    );
    let notes: Vec<_> = kept.notes.iter().map(|note| (note.lines.start, note.kind)).collect();
    assert_eq!(
        notes,
        [
            (1, NoteKind::Heading),
            (2, NoteKind::Weak),
            (3, NoteKind::Nothing),
            (5, NoteKind::Data),
            (7, NoteKind::Aside)
        ]
    );
    assert_eq!((kept.totals[0].line, kept.records.len()), (4, 2));
}
