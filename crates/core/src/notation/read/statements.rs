//! The statements that a text may make of itself. `docs/formats.md` lists them, and no other words can change a
//! verdict. A statement is a whole line, a whole member of an object, or the whole label of a list.

use super::items::grouped;
use super::text::MAX_STATEMENT;
use foldhash::HashMap;
use regex_lite::Regex;
use std::sync::LazyLock;

/// How a text gives a number, which tells how sure it is that the number counts solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TotalKind {
    /// `92 solutions` or `Total: 92`.
    Stated,
    /// It may count solutions up to symmetry.
    Unique,
    /// `Answer: 92` or a number alone, which may also be a heading, a time or a count of steps.
    BareNumber,
    /// A row of a table under words, which may say that it counts something else.
    TableRow,
    /// `[]`.
    EmptyList,
    /// `unsat` or `false`, which a logic solver also prints after its last solution.
    Unsatisfiable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Statement {
    /// `is_title` marks a size such as `8 queens`, which may be only the name of the problem.
    Size {
        n: u32,
        is_title: bool,
    },
    /// The count is as it was written, since it may be a fraction or below 0.
    Total {
        count: String,
        kind: TotalKind,
        n: Option<u32>,
    },
    Heading(Heading),
    Crash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    /// The size may follow on the next line.
    Input,
    Output,
    /// What a judge wanted, which is not the answer to be judged.
    Expected,
    /// What the program printed on a judge, beside its answer.
    Stdout,
    /// A line of a known format that says nothing about the boards, such as `seed 5`.
    Ignored,
}

#[derive(Clone, Copy)]
enum Meaning {
    Size,
    Total(TotalKind),
    NoSolution(TotalKind),
    Heading(Heading),
}

/// In the patterns, `#` is a number, `N` a size and `T` a time.
const TEMPLATES: [(Meaning, &str); 14] = [
    (Meaning::Size, "(letting |# ?const |const |int |input )?N"),
    (
        Meaning::Size,
        "(solving|(a |all |one |the )?(first )?solutions?( #)?( found)? (for|of|on|to))( a| the)? N",
    ),
    (Meaning::Total(TotalKind::Stated), "(FOR )?(grand )?total( count)?( FOR)?( is)? #END"),
    (
        Meaning::Total(TotalKind::Stated),
        "(FOR )?(the )?(total )?((number |no |count )?of |num |n)?(all )?KIND(solutions|ways)( found)?( FOR)?( found)?( is| are)? #END",
    ),
    (
        Meaning::Total(TotalKind::Stated),
        "(FOR )?(solutions? ?count|total ?(boards|solutions)) #END|totalnqueens( #)?? #",
    ),
    (
        Meaning::Total(TotalKind::Stated),
        "(FOR (has )?)?(found |generated |there are |there is )?(a )?(total (of )?)?# KIND(solutions?|ways?)( s)?( were| was)?( found| exists?)?( in total)?END",
    ),
    (Meaning::Total(TotalKind::Stated), "(found|total) # boards?END|FOR #"),
    (
        Meaning::Total(TotalKind::BareNumber),
        "(FOR )?(count|answer|ans|output|result|results|models)( is)? #END",
    ),
    (
        Meaning::NoSolution(TotalKind::Stated),
        "(FOR )?(sorry )?((there is |there are )?no KINDsolutions?( exists?| found| is possible| possible)?|(a |the )?solutions? (does not|doesn t|do not) exists?|not possible|impossible)( FOR)?",
    ),
    (Meaning::NoSolution(TotalKind::Unsatisfiable), "unsat|unsatisfiable|infeasible|false"),
    (Meaning::Heading(Heading::Input), "input|n"),
    (Meaning::Heading(Heading::Output), "(your )?(output|answer)|(example|case) #"),
    (Meaning::Heading(Heading::Expected), "expected( output| answer| result)?"),
    (Meaning::Heading(Heading::Stdout), "stdout"),
];
const IGNORED: &str = "language essence( prime)? #|level [a-z]+|seed #|(n|size) (solutions|count|total)";
const SIZE: &str = r"((board ?|grid ?)?size |board )?# x #( (chess ?)?board)?|\b(n|((chess ?)?board ?|grid ?)?size( n)?|number of queens)( is)? #|(?<title># queens?( problem| puzzle)?)";
const TIME: &str = r"# ([mnuµ]?s|secs?|(milli|micro|nano)?seconds?|min|minutes?)\b";
/// How runtimes, shells and solvers begin the report of a failure.
const CRASH: &str = r"(?i)^\W*(traceback \(most|exception in thread|(uncaught )?[\w.]+(error|exception): |unhandled exception|terminate called|thread '.*' .*panicked|panic: |stack smashing|(time|memory|output) limit exceeded|=error=+$|(killed|aborted|runtime error|keyboardinterrupt)$)|(^|: |\d )(segmentation fault|bus error|stack overflow)|\(core dumped\)$";

struct Patterns {
    forms: Vec<(Meaning, Regex)>,
    size: Regex,
    time: Regex,
    crash: Regex,
}

static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| {
    let regex = |pattern: &str| Regex::new(pattern).expect("it is tested");
    let whole = |&(form, pattern): &(Meaning, &str)| {
        let pattern = pattern.replace("END", "( FOR)?(( in| took| time| elapsed)? T)?( FOR)?");
        let pattern = pattern.replace("FOR", "((for|of|on|to|with) )?(a |an |the )?N");
        let pattern =
            pattern.replace("KIND", "((possible|valid|different|distinct|unique|fundamental|total) )*");
        (form, regex(&format!("^({pattern})$")))
    };
    let forms = TEMPLATES.iter().chain(&[(Meaning::Heading(Heading::Ignored), IGNORED)]).map(whole).collect();
    Patterns { forms, size: regex(SIZE), time: regex(TIME), crash: regex(CRASH) }
});

/// A line's words in lower case, with `#` for each number, and the numbers. Most punctuation is left out.
pub(crate) fn skeleton(line: &str) -> (String, Vec<&str>) {
    let (mut words, mut numbers, mut at) = (String::new(), Vec::new(), 0);
    while let Some(first) = line[at..].chars().next() {
        let (before, rest) = line.split_at(at);
        let is_sign = first == '-' && (at == 0 || before.ends_with([' ', '=']) || before.ends_with("\":"));
        let digits = number_length(&rest[usize::from(is_sign)..], !words.ends_with(" n") && words != " n");
        let letters = rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len());
        if digits > 0 {
            numbers.push(&rest[..digits + usize::from(is_sign)]);
            words += " #";
            at += digits + usize::from(is_sign);
        } else if letters > 0 {
            words.push(' ');
            words.extend(rest[..letters].chars().flat_map(char::to_lowercase));
            at += letters;
        } else {
            match first {
                '×' => words += " x",
                '/' | '+' | '<' | '?' | '%' | '|' => words.extend([' ', first]),
                _ => {}
            }
            at += first.len_utf8();
        }
    }
    (words.trim_start().into(), numbers)
}

/// The length of the number that starts `text`, with its thousands separators and its fraction.
fn number_length(text: &str, may_have_spaces: bool) -> usize {
    let digits = |from: usize| text.bytes().skip(from).take_while(u8::is_ascii_digit).count();
    let mut end = digits(0);
    let is_mark = |at: usize| text[at..].starts_with(',') || may_have_spaces && text[at..].starts_with(' ');
    while end > 0 && digits(0) <= 3 && is_mark(end) && digits(end + 1) == 3 {
        end += 4;
    }
    if end > 0 && text[end..].starts_with(['.', ',']) && digits(end + 1) > 0 {
        end + 1 + digits(end + 1)
    } else {
        end
    }
}

/// The whole number that a statement or a lone line gives. Some programs say -1 for no solution.
pub(crate) fn count(text: &str) -> Option<u128> {
    let whole = text.trim().trim_end_matches('.');
    let whole = whole.strip_suffix(".0").unwrap_or(whole);
    whole.parse().ok().or(grouped(text, ',')).or(grouped(text, ' ')).or((whole == "-1").then_some(0))
}

pub(crate) fn has_time(skeleton: &str) -> bool {
    PATTERNS.time.is_match(skeleton)
}

/// What a skeleton matched: its meaning, which of its numbers is the size, and whether that size is in a title.
type Found = Option<(Meaning, Option<(usize, bool)>)>;

/// Recognises statements. A long answer has the same words on many lines, so it keeps what it has found.
#[derive(Default)]
pub(super) struct Statements {
    known: HashMap<String, (Found, bool)>,
    last: (String, Option<Statement>),
}

impl Statements {
    pub(super) fn recognise(&mut self, line: &str) -> Option<Statement> {
        // 0x97 is the second byte of `×` in UTF-8.
        let has_letters =
            || line.bytes().any(|byte| byte.is_ascii_alphabetic() && byte != b'Q' || byte == 0x97);
        let has_list = || line.bytes().any(|byte| byte == b'[' || byte == b'{');
        (line.len() <= MAX_STATEMENT && has_letters() && !has_list()).then_some(())?;
        if self.last.0 != line {
            self.last = (line.into(), self.recognise_uncached(line));
        }
        self.last.1.clone()
    }

    fn recognise_uncached(&mut self, line: &str) -> Option<Statement> {
        let (words, mut numbers) = skeleton(line);
        // A line with more numbers is a list. Lists come by the million, and must not fill the cache.
        (numbers.len() <= 6).then_some(())?;
        let is_unique = ["unique", "fundamental", "distinct"].iter().any(|word| words.contains(word));
        // A number must be set off from its word: `n = 8` is a size, but `n8` is a square.
        let is_set_off = line.contains([' ', ':', '=', '-', '×']) || words == "# x #" || numbers.is_empty();
        let has_two_sides = words.contains("# x #");
        let find = |words: &String| (find(words), PATTERNS.crash.is_match(line.trim()));
        let (found, is_crash) = *self.known.entry(words).or_insert_with_key(find);
        if is_crash {
            return Some(Statement::Crash);
        }
        let (form, size) = found.filter(|_| is_set_off)?;
        let n = match size {
            Some((at, _)) => {
                let n = numbers.remove(at);
                (!has_two_sides || at < numbers.len() && numbers.remove(at) == n).then_some(())?;
                Some(u32::try_from(count(n).filter(|_| n != "-1")?).unwrap_or(u32::MAX))
            }
            None => None,
        };
        Some(match form {
            Meaning::Size => Statement::Size { n: n?, is_title: size?.1 },
            Meaning::Total(kind) => {
                let kind = if is_unique { TotalKind::Unique } else { kind };
                Statement::Total { count: (*numbers.first()?).into(), kind, n }
            }
            Meaning::NoSolution(kind) => Statement::Total { count: "0".into(), kind, n },
            Meaning::Heading(heading) => Statement::Heading(heading),
        })
    }
}

fn find(words: &str) -> Found {
    let size = PATTERNS.size.captures(words).and_then(|found| Some((found.get(0)?, found.name("title"))));
    let place = size.map(|(size, title)| (words[..size.start()].matches('#').count(), title.is_some()));
    let words = PATTERNS.size.replace(words, "N");
    let words = PATTERNS.time.replace(&words, "T");
    PATTERNS.forms.iter().find(|(_, pattern)| pattern.is_match(&words)).map(|&(form, _)| (form, place))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn recognise(line: &str) -> Option<Statement> {
        Statements::default().recognise(line)
    }

    #[test]
    fn sizes_are_recognised() {
        for line in
            ["n = 8", "Size: 8", "\"board_size\": 8", "8×8", "#const n=8.", "A solution on the 8x8 board:"]
        {
            assert_eq!(recognise(line), Some(Statement::Size { n: 8, is_title: false }), "{line}");
        }
        for line in ["8 Queens", "=== 8-queens problem ===", "Solutions for 8 queens"] {
            assert_eq!(recognise(line), Some(Statement::Size { n: 8, is_title: true }), "{line}");
        }
    }

    #[test]
    fn totals_are_recognised() {
        let total = |count: &str, kind, n| Some(Statement::Total { count: count.into(), kind, n });
        for line in
            ["Total: 7", "Found 7 solutions", "Generated 7 solution(s) in 3 ms.", "solution_count = 7"]
        {
            assert_eq!(recognise(line), total("7", TotalKind::Stated, None), "{line}");
        }
        for line in
            ["n = 9: 352", "N=9 352", "Number of solutions for 9-Queens: 352", "9x9 has 352 solutions"]
        {
            assert_eq!(recognise(line), total("352", TotalKind::Stated, Some(9)), "{line}");
        }
        assert_eq!(recognise("Total: 14 200"), total("14 200", TotalKind::Stated, None));
        assert_eq!(recognise("Total: -4"), total("-4", TotalKind::Stated, None));
        assert_eq!(recognise("12 unique solutions"), total("12", TotalKind::Unique, None));
        assert_eq!(recognise("Answer: 1"), total("1", TotalKind::BareNumber, None));
        assert_eq!(recognise("No solution exists for n = 3."), total("0", TotalKind::Stated, Some(3)));
    }

    #[test]
    fn a_part_of_a_line_is_no_statement() {
        for line in [
            "Found 88 of 92 solutions",
            "Expected 92 solutions, got 88",
            "Boards with no way for queens to attack:",
            "Error: none",
            "Total: 15 ms",
            "Population size: 100",
            "Checked 256 boards",
            "Anzahl Lösungen: 5",
            "Output: [1]",
            "n8",
            "8x9",
        ] {
            assert_eq!(recognise(line), None, "{line}");
        }
    }

    #[test]
    fn failures_are_recognised() {
        for line in
            ["Traceback (most recent call last):", "TypeError: x", "sh: 12 Segmentation fault", "Killed"]
        {
            assert_eq!(recognise(line), Some(Statement::Crash), "{line}");
        }
    }
}
