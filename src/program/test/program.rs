//! A program to test, as the command line names it.

use super::source::{Function, Language, Source};
use anyhow::{Context, Result, ensure};
use queens::trial::Expect;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

pub struct Program {
    /// As it was typed.
    pub name: String,
    /// What names it in another `queens test`.
    pub words: Vec<String>,
    /// An error if there is nothing to run.
    pub kind: Result<Kind>,
}

pub enum Kind {
    Executable(PathBuf),
    Command(Vec<OsString>),
    Source {
        file: PathBuf,
        source: Source,
        /// The function that a driver is to call.
        driven: Option<Function>,
    },
}

impl Program {
    pub fn command(words: &[OsString]) -> Self {
        let typed: Vec<String> = words.iter().map(|word| word.to_string_lossy().into()).collect();
        let kind = Ok(Kind::Command(words.to_vec()));
        Self { name: typed.join(" "), words: [vec!["--".into()], typed].concat(), kind }
    }

    pub fn file(path: &Path, expect: Option<Expect>, forces_driver: bool) -> Self {
        let name = path.to_string_lossy().into_owned();
        let word = if name.starts_with('-') { format!("./{name}") } else { name.clone() };
        Self { name, words: vec![word], kind: Kind::of_file(path, expect, forces_driver) }
    }

    pub fn driven(&self) -> Option<Function> {
        if let Ok(Kind::Source { driven, .. }) = self.kind { driven } else { None }
    }

    pub fn source(&self) -> Option<&Source> {
        if let Ok(Kind::Source { source, .. }) = &self.kind { Some(source) } else { None }
    }
}

impl Kind {
    fn of_file(path: &Path, expect: Option<Expect>, forces_driver: bool) -> Result<Self> {
        let is_file = path.metadata().context("cannot read it")?.is_file();
        ensure!(is_file, "it is not a file; name the programs in a folder one by one, as in folder/*.py");
        let file = path::absolute(path)?;
        let Some(language) = Language::of(path) else {
            ensure!(
                is_executable(&file),
                "it is neither executable nor a .py, .java, .c, .cpp or .js file; give the command that runs it \
                 after --"
            );
            return Ok(Self::Executable(file));
        };
        let source = Source::read(&file, language)?;
        let driven = source.function(expect).filter(|_| forces_driver || !source.is_program());
        Ok(Self::Source { file, source, driven })
    }
}

fn is_executable(file: &Path) -> bool {
    let has_ending = |ending| file.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
    // On Windows, `which` takes any file that has an extension.
    if cfg!(windows) {
        ["exe", "com", "bat", "cmd"].into_iter().any(has_ending)
    } else {
        which::which(file).is_ok()
    }
}
