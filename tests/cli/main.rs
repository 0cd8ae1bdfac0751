//! The program, as its users run it.

mod batches;
mod confinement;
mod estimate;
mod fixes;
mod folder;
mod grading;
mod jobs;
mod ledger;
mod lessons;
mod manual;
mod positions;
mod puzzle;
mod search;
mod solvers;
mod submit;
mod teaching;
mod testing;
mod verdicts;
mod windows;

use assert_cmd::cargo::cargo_bin_cmd;
use folder::Folder;

struct Run {
    code: i32,
    out: String,
    err: String,
}

/// Arguments are split at spaces, except between double quotes.
fn piped(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let parts = arguments.split('"').enumerate();
    let arguments =
        parts.flat_map(|(i, part)| if i % 2 == 1 { vec![part] } else { part.split_whitespace().collect() });
    finished(cargo_bin_cmd!("queens").args(arguments).write_stdin(input.as_ref()))
}

fn finished(command: &mut assert_cmd::Command) -> Run {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(arguments: &str) -> Run {
    piped(arguments, "")
}

/// The arguments for a solution that has lost some of its queens.
fn tight(n: u32, rows_left: usize) -> String {
    let solution = run(&format!("solve {n} --seed 1 --format squares")).out;
    format!("{n} --queens \"{}\"", solution.split_whitespace().skip(rows_left).collect::<Vec<_>>().join(" "))
}

impl Run {
    #[track_caller]
    fn prints(&self, expected: &str) {
        assert_eq!((self.code, self.out.as_str()), (0, expected), "{}", self.err);
    }

    #[track_caller]
    fn says(&self, code: i32, phrases: &[&str]) {
        let all = format!("{}{}", self.out, self.err);
        assert!(
            self.code == code && phrases.iter().all(|phrase| all.contains(phrase)),
            "{}: {all}",
            self.code
        );
    }

    /// One value for each line of the output.
    fn json_lines(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Exit status 2, no output, and one line that has the phrase.
    #[track_caller]
    fn refuses(&self, phrase: &str) {
        self.says(2, &[phrase]);
        assert_eq!((self.out.as_str(), self.err.lines().count()), ("", 1), "{}", self.err);
    }
}
