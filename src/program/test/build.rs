//! Makes a source file ready to run with the user's own tools, in a temporary folder.

use super::source::{Function, Language, Source};
use anyhow::{Result, anyhow};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{self, Path, PathBuf};

/// On one line, so that the file's lines keep their numbers.
const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.math.*; import javafx.util.*; ";

/// `console.log` would cut a list off after 100 items.
const PRINT_IN_FULL: &str = "require('util').inspect.defaultOptions = { maxArrayLength: null, depth: 9 };";

/// A tool and its arguments.
pub type Words = Vec<OsString>;

pub struct Recipe {
    pub compile: Option<Words>,
    pub run: Words,
}

pub struct Build<'a> {
    /// An absolute path, which no tool takes for an option.
    pub file: &'a Path,
    pub source: &'a Source,
    /// The function that a driver is to call.
    pub driven: Option<Function>,
    /// The commands run here.
    pub folder: &'a Path,
}

impl Build<'_> {
    pub fn recipe(&self) -> Result<Recipe> {
        match self.source.language {
            Language::Python => self.python(),
            Language::JavaScript => self.javascript(),
            Language::Java => self.java(),
            Language::C => self.native(&["cc", "gcc", "clang"], &[], "c", include_str!("drivers/driver.c")),
            Language::Cpp => {
                let driver = include_str!("drivers/driver.cpp");
                self.native(&["c++", "g++", "clang++"], &["-std=gnu++2a"], "cpp", driver)
            }
        }
    }

    fn python(&self) -> Result<Recipe> {
        // On Windows, `python3` may be a stub that only opens the shop.
        let python = tool(if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] })?;
        let run = match self.driven {
            None => words(&python, [self.file]),
            Some(function) => {
                let driver = self.write("queens-driver.py", include_str!("drivers/driver.py"))?;
                words(&python, [&driver, self.file, function.name.as_ref()])
            }
        };
        Ok(Recipe { compile: None, run })
    }

    fn javascript(&self) -> Result<Recipe> {
        let node = tool(&["node", "nodejs"])?;
        let Some(Function { name, .. }) = self.driven else {
            let setup = self.write("queens-setup.cjs", PRINT_IN_FULL)?;
            return Ok(Recipe {
                compile: None,
                run: words(&node, ["--require".as_ref(), &*setup, self.file]),
            });
        };
        let callee =
            self.source.class_with(name).map_or(name.into(), |class| format!("new {class}().{name}"));
        let driver = include_str!("drivers/driver.js");
        let text = format!("{}\n;{driver}queensDriver((n) => {callee}(n));\n", self.source.text);
        let copy =
            self.write(&self.plain_name(if self.source.is_module() { "mjs" } else { "cjs" }), &text)?;
        Ok(Recipe { compile: None, run: words(&node, [copy]) })
    }

    fn java(&self) -> Result<Recipe> {
        let flags =
            ["-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-Xmaxerrs", "1", "-nowarn", "-d", "."];
        let mut compile = words(&tool(&["javac"])?, flags);
        let mut run =
            words(&tool(&["java"])?, ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", "."]);
        let name =
            self.source.public_class().map_or(self.plain_name("java"), |class| format!("{class}.java"));
        let class_with = |method| self.source.class_with(method).unwrap_or(name.trim_end_matches(".java"));
        if let Some(function) = self.driven {
            self.write(&name, &(JAVA_IMPORTS.to_owned() + &self.source.without_package()))?;
            self.write("QueensDriver.java", include_str!("drivers/QueensDriver.java"))?;
            self.write("javafx/util/Pair.java", include_str!("drivers/Pair.java"))?;
            compile.extend(["-cp", ".", &name, "QueensDriver.java"].map(OsString::from));
            run.extend(["QueensDriver", class_with(function.name), function.name].map(OsString::from));
        } else {
            self.write(&name, &self.source.without_package())?;
            compile.extend(["-sourcepath".into(), self.home().into(), (&name).into()]);
            run.push(class_with("main").into());
        }
        Ok(Recipe { compile: Some(compile), run })
    }

    fn native(&self, compilers: &[&str], flags: &[&str], extension: &str, driver: &str) -> Result<Recipe> {
        let program = self.folder.join("queens-solver").with_extension(std::env::consts::EXE_EXTENSION);
        let mut compile =
            words(&tool(compilers)?, flags.iter().chain(&["-O2", "-Wfatal-errors", "-pthread"]));
        compile.extend(["-iquote".into(), self.home().into(), "-o".into(), (&program).into()]);
        let mut name = self.plain_name(extension);
        self.write(&name, &self.source.text)?;
        if let Some(Function { name: function, returns }) = self.driven {
            let class = self.source.class_with(function).filter(|_| self.source.language == Language::Cpp);
            let callee = class.map_or(function.into(), |class| format!("{class}().{function}"));
            let counts = u8::from(returns == queens::trial::Expect::Count);
            let macros = format!("#define QUEENS_SOURCE \"{name}\"\n#define QUEENS_SOLVE {callee}\n");
            name = format!("queens-driver.{extension}");
            self.write(&name, &format!("{macros}#define QUEENS_COUNTS {counts}\n{driver}"))?;
        }
        compile.extend([name.into(), "-lm".into()]);
        Ok(Recipe { compile: Some(compile), run: vec![program.into()] })
    }

    /// Where the file's own headers and classes are.
    fn home(&self) -> &Path {
        self.file.parent().unwrap_or(self.file)
    }

    /// A name for a copy that reminds of the file's, and that every tool takes as it is. A driver's has a hyphen.
    fn plain_name(&self, extension: &str) -> String {
        let stem = self.file.file_stem().unwrap_or_default().to_string_lossy();
        let stem: String =
            stem.chars().take(100).map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect();
        format!("{stem}.{extension}")
    }

    fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let file = self.folder.join(name);
        fs::create_dir_all(file.parent().unwrap_or(self.folder))?;
        fs::write(&file, text)?;
        Ok(file)
    }
}

/// The first of these that is installed.
pub fn tool(names: &[impl AsRef<OsStr>]) -> Result<PathBuf> {
    let found = names.iter().find_map(|name| which::which(name).ok()).ok_or_else(|| {
        let names: Vec<_> = names.iter().map(|name| name.as_ref().to_string_lossy()).collect();
        anyhow!("{} is needed, and was not found; install it, or add its folder to PATH", names.join(" or "))
    })?;
    Ok(path::absolute(found)?)
}

fn words(tool: &Path, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Words {
    std::iter::once(tool.into()).chain(arguments.into_iter().map(|word| word.as_ref().into())).collect()
}
