//! No module of the library imports itself by way of others.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// Without comments and tests.
fn source(path: &Path) -> String {
    if path.file_stem().is_some_and(|name| name == "tests") {
        return String::new();
    } else if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| source(&entry.unwrap().path())).collect();
    }
    let is_code = path.extension().is_some_and(|it| it == "rs");
    let text = if is_code { fs::read_to_string(path).unwrap() } else { String::new() };
    let lines = text.lines().take_while(|line| !["mod tests {", "#[test]"].contains(line));
    lines.filter(|line| !line.trim_start().starts_with("//")).flat_map(|line| [line, "\n"]).collect()
}

/// The first name of each path that starts at the crate's root.
fn imported(source: &str) -> impl Iterator<Item = &str> {
    source.split("crate::").skip(1).flat_map(|rest| {
        let paths = rest.strip_prefix('{').map_or(rest.split(',').next(), |group| group.split(';').next());
        paths.unwrap().split(',').filter_map(|path| words(path).next())
    })
}

#[test]
fn dependencies_point_one_way() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let paths = fs::read_dir(&src).unwrap().map(|entry| entry.unwrap().path());
    let mut modules: BTreeMap<String, String> =
        paths.map(|path| (path.file_stem().unwrap().to_str().unwrap().into(), source(&path))).collect();
    let root = modules.remove("lib").unwrap();
    let mut home: BTreeMap<&str, &str> = modules.keys().map(|name| (name.as_str(), name.as_str())).collect();
    for export in root.split("pub use ").skip(1) {
        let mut names = words(export.split(';').next().unwrap());
        let module = names.next().unwrap();
        names.for_each(|name| _ = home.entry(name).or_insert(module));
    }
    let needs = |(name, source): (&'_ String, &'_ String)| -> (String, BTreeSet<&str>) {
        let homes = imported(source).filter_map(|word| home.get(word).copied());
        (name.clone(), homes.filter(|other| other != name).collect())
    };
    let mut left: BTreeMap<_, _> = modules.iter().map(needs).collect();
    assert!(left["count"].contains("board"));
    while let Some(base) = left.keys().find(|&name| left[name].iter().all(|&need| !left.contains_key(need))) {
        left.remove(&base.clone());
    }
    assert!(left.is_empty(), "there is a circle among {left:#?}");
}
