//! What a source file holds: a whole program, or only LeetCode's function.

use anyhow::{Result, ensure};
use queens::trial::Expect;
use std::fs;
use std::path::Path;

const MAX_BYTES: u64 = 1 << 20;
const FUNCTIONS: [Function; 4] = [
    Function { name: "solveNQueens", returns: Expect::All },
    Function { name: "solve_n_queens", returns: Expect::All },
    Function { name: "totalNQueens", returns: Expect::Count },
    Function { name: "total_n_queens", returns: Expect::Count },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    Java,
    C,
    Cpp,
    JavaScript,
}

impl Language {
    pub fn of(file: &Path) -> Option<Self> {
        let extension = file.extension()?.to_str()?;
        Some(match extension.to_ascii_lowercase().as_str() {
            "py" => Self::Python,
            "java" => Self::Java,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy)]
pub struct Function {
    pub name: &'static str,
    pub returns: Expect,
}

pub struct Source {
    pub language: Language,
    pub text: String,
    /// The text with spaces for the bytes of its comments and strings.
    code: String,
}

impl Source {
    pub fn read(file: &Path, language: Language) -> Result<Self> {
        ensure!(fs::metadata(file)?.len() <= MAX_BYTES, "a source file is limited to 1 MiB");
        Ok(Self::new(encoding_rs::UTF_8.decode(&fs::read(file)?).0.into(), language))
    }

    fn new(text: String, language: Language) -> Self {
        Self { code: without_comments_and_strings(&text, language), text, language }
    }

    /// Of two, it is the one that gives what is wanted, or else the one that the file does not call itself.
    pub fn function(&self, wanted: Option<Expect>) -> Option<Function> {
        let mentions = |function: &Function| self.words().filter(|&(_, word)| word == function.name).count();
        let defined = FUNCTIONS.into_iter().filter(|function| mentions(function) > 0);
        defined.min_by_key(|function| (Some(function.returns) != wanted, mentions(function) > 1))
    }

    /// Whether running the file as it is could print an answer.
    pub fn is_program(&self) -> bool {
        let has_any = |words: &[&str]| self.words().any(|(_, word)| words.contains(&word));
        let acts = || self.code.lines().any(is_top_level_statement);
        match self.language {
            Language::Python => {
                has_any(&["print", "pprint", "pp", "stdout"])
                    && (acts() || has_any(&["input", "argv", "stdin"]))
            }
            Language::JavaScript => {
                has_any(&["console", "stdout"]) && (acts() || has_any(&["argv", "stdin", "readFileSync"]))
            }
            Language::Java | Language::C | Language::Cpp => self.main().is_some(),
        }
    }

    /// Its exit status is then whatever a register held.
    pub fn has_void_main(&self) -> bool {
        self.language == Language::C
            && self.main().is_some_and(|at| self.code[..at].trim_end().ends_with("void"))
    }

    pub fn main(&self) -> Option<usize> {
        let is_declared = |at: usize| self.code[at + "main".len()..].trim_start().starts_with('(');
        self.words().find(|&(at, word)| word == "main" && is_declared(at)).map(|(at, _)| at)
    }

    pub fn is_module(&self) -> bool {
        self.code.lines().any(|line| line.starts_with("import ") || line.starts_with("export "))
    }

    /// The outermost class around the first mention of this name outside any function.
    pub fn class_with(&self, name: &str) -> Option<&str> {
        let mut class = None;
        for ([before, word], depth) in self.pairs_of_words() {
            match depth {
                0 if matches!(before, "class" | "struct") => class = Some(word),
                0 if word == name => return None,
                1 if word == name => return class,
                _ => {}
            }
        }
        None
    }

    /// Java wants the file to have this name.
    pub fn public_class(&self) -> Option<&str> {
        let mut is_public = false;
        self.pairs_of_words().filter(|&(_, depth)| depth == 0).find_map(|([before, word], _)| {
            is_public |= before == "public";
            (is_public && matches!(before, "class" | "interface" | "enum" | "record")).then_some(word)
        })
    }

    /// The text without Java's `package` statement. Its lines keep their numbers.
    pub fn without_package(&self) -> String {
        let start = self.words().next().filter(|&(_, word)| word == "package").map(|(at, _)| at);
        match start.and_then(|start| Some((start, self.code[start..].find(';')? + start))) {
            Some((start, end)) => [&self.text[..start], &self.text[end + 1..]].concat(),
            None => self.text.clone(),
        }
    }

    /// Each with its offset.
    fn words(&self) -> impl Iterator<Item = (usize, &str)> {
        let words = self.code.split(|c| !is_in_word(c)).filter(|word| !word.is_empty());
        words.map(|word| (word.as_ptr().addr() - self.code.as_ptr().addr(), word))
    }

    /// Each word after the one before it, and the number of braces around it.
    fn pairs_of_words(&self) -> impl Iterator<Item = ([&str; 2], isize)> {
        let (mut seen, mut depth, mut before) = (0, 0, "");
        self.words().map(move |(at, word)| {
            let count = |brace| self.code[seen..at].matches(brace).count() as isize;
            (depth, seen) = (depth + count('{') - count('}'), at);
            ([std::mem::replace(&mut before, word), word], depth)
        })
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// A loop, a condition or a call that is not indented. Definitions and assignments print nothing.
fn is_top_level_statement(line: &str) -> bool {
    let (name, rest) = line.split_at(line.find(|c| !is_in_word(c) && c != '.').unwrap_or(line.len()));
    let is_call = !name.is_empty() && rest.trim_start().starts_with('(');
    let is_setup = name.starts_with("sys.set") || name == "function";
    matches!(name, "if" | "for" | "while" | "try" | "with") || is_call && !is_setup
}

fn without_comments_and_strings(text: &str, language: Language) -> String {
    let spans: &[(&str, &str)] = match language {
        Language::Python => &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'")],
        _ => &[("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("`", "`"), ("\"", "\""), ("'", "'")],
    };
    let (mut code, mut rest) = (String::new(), text);
    while let Some(next) = rest.chars().next() {
        let Some(&(open, close)) = spans.iter().find(|(open, _)| rest.starts_with(open)) else {
            code.push(next);
            rest = &rest[next.len_utf8()..];
            continue;
        };
        let (is_string, bytes) = (open == close, rest.as_bytes());
        // A lone quote, as in 1'000 or a regular expression, spoils no more than its line.
        let ends_with_line = close.len() == 1 && close != "`";
        let mut end = open.len();
        while end < bytes.len() && !(ends_with_line && bytes[end] == b'\n') {
            if bytes[end..].starts_with(close.as_bytes()) {
                end += close.len();
                break;
            }
            end += if is_string && bytes[end] == b'\\' { 2 } else { 1 };
        }
        let (span, after) = rest.split_at(end.min(rest.len()));
        code.extend(span.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        rest = after;
    }
    code
}

#[cfg(test)]
mod tests {
    use super::Language::*;
    use super::*;

    #[test]
    fn a_program_is_told_from_a_function() {
        let function = "def solveNQueens(n):\n    print(n)\n    return []\n";
        for (language, text, is_program) in [
            (Python, format!("{function}seen = set()\nsys.setrecursionlimit(99)\n"), false),
            (Python, format!("{function}# print(solveNQueens(4))\n'''\nmain()\n'''\n"), false),
            (Python, format!("{function}solveNQueens (4)\n"), true),
            (Python, format!("{function}if __name__ == '__main__':\n    main()\n"), true),
            (
                Python,
                "def solveNQueens(n): pass\nif __name__ == '__main__':\n    assert test()\n".into(),
                false,
            ),
            (JavaScript, "var solveNQueens = function(n) {\n  console.log(n);\n};\n".into(), false),
            (JavaScript, "function solveNQueens(n) {}\nconsole.log(solveNQueens(4));\n".into(), true),
            (Cpp, "int totalNQueens(int n) { int main = 1'000;\n} /* int main() */ // main()".into(), false),
            (C, "char q = '\"', *s = \"\\\\é\\é\"; int\nmain (void) {}".into(), true),
        ] {
            assert_eq!(Source::new(text.clone(), language).is_program(), is_program, "{text}");
        }
    }

    #[test]
    fn the_function_that_is_wanted_or_never_called_is_driven() {
        let text = "def totalNQueens(n): return len(solveNQueens(n))\ndef solveNQueens(n): return []";
        let name = |wanted| Source::new(text.into(), Python).function(wanted).unwrap().name;
        assert_eq!([name(None), name(Some(Expect::All))], ["totalNQueens", "solveNQueens"]);
    }

    #[test]
    fn classes_and_packages_are_found() {
        let text = "// é\npackage a.b;\nclass Board { public int n; }\n\
            public final class Queens { class Inner {} static void main(String[] a) {} }";
        let source = Source::new(text.into(), Java);
        assert_eq!([source.public_class(), source.class_with("main")], [Some("Queens"); 2]);
        assert!(source.without_package().starts_with("// é\n\nclass Board"));
        let free = Source::new("struct Board { int n; };\nint totalNQueens(int n) {}".into(), Cpp);
        assert_eq!(free.class_with("totalNQueens"), None);
    }
}
