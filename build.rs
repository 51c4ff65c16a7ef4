//! Prepares the static files: joins and minifies the style sheets, and compresses everything ahead
//! of time. Scripts only lose their comments. It also packs the catalogues.

use std::{
    env,
    error::Error,
    ffi::OsStr,
    fmt::Write as _,
    fs,
    io::{self, Write as _},
    path::{Path, PathBuf},
};

/// The sheets directly in this folder are served as one, in the order of their names.
const SITE_SHEETS: &str = "static/css";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=static");
    let mut files = vec![("css/site.css".to_owned(), Vec::new())];
    for path in files_under(Path::new("static"))? {
        if path.parent() == Some(Path::new(SITE_SHEETS)) {
            files[0].1.extend(fs::read(path)?);
        } else {
            files.push((path.strip_prefix("static")?.to_string_lossy().replace('\\', "/"), fs::read(path)?));
        }
    }
    let (out, mut version, mut list) = (PathBuf::from(env::var("OUT_DIR")?), blake3::Hasher::new(), String::new());
    for (name, mut plain) in files {
        if name.ends_with(".css") {
            plain = minifier::css::minify(&with_imports(&name, &plain)?)?.to_string().into();
        }
        if name.starts_with("js/") {
            plain = without_comments(&with_imports(&name, &plain)?).into();
        }
        version.update(name.as_bytes()).update(&plain);
        let (gzip, brotli) = if name.ends_with(".png") { Default::default() } else { (gzip(&plain)?, brotli(&plain)?) };
        write!(list, "Asset {{ name: {name:?},")?;
        for (field, bytes) in [("gzip", gzip), ("brotli", brotli), ("plain", plain)] {
            let path = out.join(format!("{}.{field}", name.replace('/', "-")));
            fs::write(&path, bytes)?;
            write!(list, " {field}: include_bytes!({path:?}),")?;
        }
        list.push_str(" },\n");
    }
    let version = &version.finalize().to_hex()[..8];
    let code = format!("const VERSION: &str = {version:?};\nstatic ALL: &[Asset] = &[{list}];\n");
    fs::write(out.join("assets.rs"), code)?;
    Ok(fs::write(out.join("catalogues.rs"), catalogues(&out)?)?)
}

/// Puts in the whole files that a sheet or a script imports from its own folder, so that a page need not wait for one
/// after the other.
fn with_imports(name: &str, text: &[u8]) -> Result<String, Box<dyn Error>> {
    let mut whole = String::new();
    for line in str::from_utf8(text)?.lines() {
        match line.trim_start_matches('@').strip_prefix("import \"./").and_then(|rest| rest.strip_suffix("\";")) {
            Some(other) => whole += &fs::read_to_string(Path::new("static").join(name).with_file_name(other))?,
            None => whole.extend([line, "\n"]),
        }
    }
    Ok(whole)
}

/// Blanks the lines that are nothing but a comment, so that every other keeps its number.
fn without_comments(script: &str) -> String {
    let mut kept = String::new();
    for line in script.lines() {
        let text = line.trim();
        let is_whole_block = text.starts_with("/**") && text.find("*/").is_none_or(|end| end + 2 == text.len());
        if !(text.starts_with("//") || text.starts_with("* ") || text == "*/" || is_whole_block) {
            kept.push_str(line);
        }
        kept.push('\n');
    }
    kept
}

/// Each language's tag, its name for itself and its gzipped files, as a Rust expression.
fn catalogues(out: &Path) -> io::Result<String> {
    let mut list = Vec::new();
    for folder in fs::read_dir("locales")?.collect::<io::Result<Vec<_>>>()? {
        let files = files_under(&folder.path())?.into_iter().filter(|file| file.extension() == Some("ftl".as_ref()));
        let text = files.map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?.join("\n");
        if text.is_empty() {
            continue;
        }
        let tag = folder.file_name().to_string_lossy().into_owned();
        let name =
            text.lines().find_map(|line| line.strip_prefix("language-name")?.strip_prefix(" = ")).unwrap_or(&tag);
        let path = out.join(format!("{tag}.ftl.gzip"));
        fs::write(&path, gzip(text.as_bytes())?)?;
        list.push(format!("({tag:?}, {name:?}, include_bytes!({path:?}))"));
    }
    list.sort();
    Ok(format!("&[{}]", list.join(", ")))
}

/// In the order of their names, without those that file managers leave behind.
fn files_under(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut entries = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    entries.retain(|entry| !entry.file_name().is_some_and(is_litter));
    entries.sort();
    Ok(entries.iter().map(|entry| files_under(entry)).collect::<io::Result<Vec<_>>>()?.concat())
}

fn is_litter(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "Thumbs.db" || name == "desktop.ini"
}

fn gzip(plain: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(plain)?;
    encoder.finish()
}

fn brotli(mut plain: &[u8]) -> io::Result<Vec<u8>> {
    let mut compressed = Vec::new();
    brotli::BrotliCompress(&mut plain, &mut compressed, &brotli::enc::BrotliEncoderParams::default())?;
    Ok(compressed)
}
