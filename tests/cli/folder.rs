use crate::{Run, run};
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

/// A folder for a ledger or an input, which is gone after the test.
pub struct Folder(pub TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// `@` in the arguments stands for this folder.
    pub fn run(&self, arguments: &str) -> Run {
        run(&arguments.replace('@', &format!("\"{}\"", self.0.path().display())))
    }

    pub fn counted(arguments: &str) -> Self {
        let folder = Self::new();
        folder.run(&format!("count {arguments} --ledger @")).says(0, &[]);
        folder
    }

    /// Returns the new file as an argument.
    pub fn write(&self, name: &str, text: &str) -> String {
        let path = self.0.path().join(name);
        fs::write(&path, text).unwrap();
        format!("\"{}\"", path.display())
    }

    pub fn files(&self) -> Vec<PathBuf> {
        fs::read_dir(self.0.path()).unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    pub fn edit(&self, change: impl Fn(String) -> String) {
        let file = &self.files()[0];
        fs::write(file, change(fs::read_to_string(file).unwrap())).unwrap();
    }
}
