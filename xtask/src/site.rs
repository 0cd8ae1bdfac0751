//! Builds the page as one HTML file that needs no server and no network.

use crate::shell;
use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::fs;
use std::io::Write;

const TARGET: &str = "wasm32-unknown-unknown";
const MAX_BYTES: usize = 1_000_000;
/// The browser itself then refuses any request to a network.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; \
    worker-src blob:; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

pub fn build() -> Result<()> {
    let (glue, library) = library()?;
    let mut page = read("page/index.html")?;
    for sheet in ["page.css", "board.css", "lessons.css"] {
        let style = format!("<style>{}</style>", read(&format!("page/{sheet}"))?);
        replace(&mut page, &format!("<link rel=\"stylesheet\" href=\"{sheet}\" />"), &style)?;
    }
    let scripts = format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\" />\n\
         <script type=\"text/plain\" id=\"worker\">{glue}\n{}</script>\n\
         <script type=\"text/plain\" id=\"library\">{}</script>\n\
         <script type=\"importmap\">{}</script>\n\
         <script type=\"module\">import \"main.js\";</script>",
        read("offline/worker.js")?,
        BASE64_STANDARD.encode(library),
        import_map()?,
    );
    replace(&mut page, "<script type=\"module\" src=\"main.js\"></script>", &scripts)?;
    ensure!(page.len() < MAX_BYTES, "the page has grown to {} bytes", page.len());

    let folder = shell::target_dir().join("site");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("index.html"), &page)?;
    println!("{}: {} bytes", folder.join("index.html").display(), page.len());
    Ok(())
}

/// The glue code and the gzipped WebAssembly.
fn library() -> Result<(String, Vec<u8>)> {
    let mut build = shell::cargo(&["build", "--release", "--package", "queens-wasm", "--target", TARGET]);
    // Paths of the building machine would otherwise end up in panic messages.
    let home = std::env::home_dir().unwrap_or_default();
    let flags = format!("-Ctarget-feature=+simd128\x1f--remap-path-prefix={}=~", home.display());
    shell::output(build.env("CARGO_ENCODED_RUSTFLAGS", flags))
        .with_context(|| format!("the site needs `rustup target add {TARGET}`"))?;
    let mut bindings = wasm_bindgen_cli_support::Bindgen::new()
        .input_path(shell::target_dir().join(TARGET).join("release/queens_wasm.wasm"))
        .no_modules(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate_output()?;
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    packed.write_all(&bindings.wasm_mut().emit_wasm())?;
    Ok((bindings.js().to_owned(), packed.finish()?))
}

/// Each module as a data URL. Those cannot import by relative path, so they import by bare name.
fn import_map() -> Result<String> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(shell::root().join("web/page"))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".js") {
            let folder = if name == "transport.js" { "offline" } else { "page" };
            let source = read(&format!("{folder}/{name}"))?.replace("from \"./", "from \"");
            entries.push(format!("\"{name}\":\"data:text/javascript;charset=utf-8,{}\"", escaped(&source)));
        }
    }
    entries.sort();
    Ok(format!("{{\"imports\":{{{}}}}}", entries.join(",\n")))
}

/// Only what a URL, JSON or the script element would misread, since Base64 would add a third. Indents are left out.
fn escaped(source: &str) -> String {
    let text = source.lines().map(str::trim_start).collect::<Vec<_>>().join("\n");
    "%#\"\\<\t\n"
        .chars()
        .fold(text, |text, special| text.replace(special, &format!("%{:02X}", special as u8)))
}

fn read(path: &str) -> Result<String> {
    fs::read_to_string(shell::root().join("web").join(path))
        .with_context(|| format!("cannot read web/{path}"))
}

fn replace(page: &mut String, tag: &str, with: &str) -> Result<()> {
    let start = page.find(tag).with_context(|| format!("index.html has no {tag}"))?;
    page.replace_range(start..start + tag.len(), with);
    Ok(())
}
