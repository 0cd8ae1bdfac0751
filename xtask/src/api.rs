//! Holds the library's public interface to that of a release.

use crate::shell;
use anyhow::{Result, ensure};
use regex_lite::Regex;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

type Items = BTreeSet<String>;

/// Check that the library still offers all that the listings in xtask/released have
#[derive(clap::Args)]
pub struct Api {
    /// Only print the listing of the checkout in this folder
    #[arg(long, value_name = "DIR")]
    list: Option<PathBuf>,
}

impl Api {
    pub fn run(self) -> Result<()> {
        if let Some(checkout) = self.list {
            items(&checkout)?.iter().for_each(|item| println!("{item}"));
            return Ok(());
        }
        let now = items(shell::root())?;
        for entry in fs::read_dir(shell::root().join("xtask/released"))? {
            let path = entry?.path();
            let released: Items = fs::read_to_string(&path)?.lines().map(String::from).collect();
            let breaks = breaks(&released, &now);
            ensure!(breaks.is_empty(), "these break {}:\n{}", path.display(), breaks.join("\n"));
            println!("all {} items of {} remain", released.len(), path.display());
        }
        Ok(())
    }
}

fn items(checkout: &Path) -> Result<Items> {
    let target = shell::target_dir().join("api");
    let mut rustdoc =
        shell::cargo(&["rustdoc", "--quiet", "--lib", "--no-default-features", "--features", "gpu"]);
    rustdoc.args(["--", "-Zunstable-options", "--output-format", "json"]).current_dir(checkout);
    shell::output(rustdoc.env("RUSTC_BOOTSTRAP", "1").env("CARGO_TARGET_DIR", &target))?;
    let api = public_api::Builder::from_rustdoc_json(target.join("doc/queens.json")).omit_blanket_impls(true);
    // Signatures name a type by its private module, which is free to change.
    let private = Regex::new(r"queens::(?:[a-z_]+::)+([A-Z])")?;
    // So are the names of parameters.
    let parameter = Regex::new(r"(\(|, )[a-z_]+: ")?;
    let plain = |item: &str| parameter.replace_all(&private.replace_all(item, "queens::$1"), "$1").into();
    Ok(api.build()?.items().map(|item| plain(&item.to_string())).collect())
}

/// What is gone or changed, and each new variant or field that a caller's pattern would have to name.
fn breaks(released: &Items, now: &Items) -> Vec<String> {
    let is_exhaustive = |path: &str| {
        let declares = |item: &&String| {
            let declared =
                ["pub enum ", "pub struct ", "pub "].iter().find_map(|start| item.strip_prefix(start));
            declared.is_some_and(|rest| rest.split(['<', '(']).next() == Some(path))
        };
        released.iter().any(|item| declares(&item))
    };
    let widens = |item: &&String| {
        let member = item.trim_start_matches("#[non_exhaustive] ").strip_prefix("pub queens::");
        let path = member.and_then(|member| member.split([' ', '(']).next()?.rsplit_once("::"));
        path.is_some_and(|(owner, _)| is_exhaustive(&format!("queens::{owner}")))
    };
    let gone = released.difference(now).map(|item| format!("- {item}"));
    gone.chain(now.difference(released).filter(widens).map(|item| format!("+ {item}"))).collect()
}

#[test]
fn only_harmless_additions_pass() {
    let items = |text: &str| text.split(';').map(String::from).collect::<Items>();
    let old =
        "pub enum queens::A;#[non_exhaustive] pub enum queens::B;pub struct queens::C<T>;pub queens::B::X";
    for (added, is_harmless) in [
        ("pub fn queens::A::f()", true),
        ("pub queens::B::New(u32)", true),
        ("pub queens::A::New", false),
        ("pub queens::C::field: u32", false),
        ("pub queens::B::X::field: queens::A", false),
    ] {
        assert_eq!(breaks(&items(old), &items(&format!("{old};{added}"))).is_empty(), is_harmless, "{added}");
    }
    assert_eq!(breaks(&items("pub fn f(u32)"), &items("pub fn f(u64)")), ["- pub fn f(u32)"]);
}
