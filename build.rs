//! Compresses the static files ahead of time, and names each by a hash of its content.

use std::{env, error::Error, fmt::Write as _, fs, io::Write as _, path::Path};

/// Each file's constant in `web::assets`, its source under `static/`, and its media type.
const FILES: [(&str, &str, &str); 8] = [
    ("STYLES", "css", "text/css; charset=utf-8"),
    ("SCRIPT", "parlour.js", "text/javascript; charset=utf-8"),
    ("HTMX", "vendor/htmx.min.js", "text/javascript; charset=utf-8"),
    ("HTMX_SSE", "vendor/hx-sse.min.js", "text/javascript; charset=utf-8"),
    ("ICON", "icon.svg", "image/svg+xml"),
    ("SMALL_ICON", "icon-192.png", "image/png"),
    ("LARGE_ICON", "icon-512.png", "image/png"),
    ("PREVIEW", "preview.png", "image/png"),
];

fn main() -> Result<(), Box<dyn Error>> {
    // The macro that reads the catalogues does not notice a new file by itself.
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=static");
    let out = env::var("OUT_DIR")?;
    let mut code = String::new();
    for (constant, source, media_type) in FILES {
        let (name, plain) = read(&Path::new("static").join(source))?;
        let (stem, extension) = name.rsplit_once('.').ok_or("a static file needs an extension")?;
        let url = format!("/static/{stem}.{}.{extension}", &blake3::hash(&plain).to_hex()[..10]);
        write!(code, "pub static {constant}: Asset = Asset {{ url: {url:?}, media_type: {media_type:?},")?;
        for (field, bytes) in [("gzip", gzip(&plain)?), ("brotli", brotli(&plain)?), ("plain", plain)] {
            let path = Path::new(&out).join(format!("{name}.{field}"));
            fs::write(&path, bytes)?;
            write!(code, " {field}: include_bytes!({path:?}),")?;
        }
        code.push_str(" };\n");
    }
    let all = FILES.map(|(constant, ..)| format!("&{constant}")).join(", ");
    writeln!(code, "static ALL: [&Asset; {}] = [{all}];", FILES.len())?;
    Ok(fs::write(Path::new(&out).join("assets.rs"), code)?)
}

/// A folder of style sheets is served as one, in the order of their names.
fn read(source: &Path) -> Result<(String, Vec<u8>), Box<dyn Error>> {
    if !source.is_dir() {
        return Ok((source.file_name().unwrap_or_default().to_string_lossy().into(), fs::read(source)?));
    }
    let mut sheets = fs::read_dir(source)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    sheets.sort();
    Ok(("parlour.css".into(), sheets.iter().map(fs::read).collect::<Result<Vec<_>, _>>()?.concat()))
}

fn gzip(plain: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(plain)?;
    encoder.finish()
}

fn brotli(mut plain: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut compressed = Vec::new();
    brotli::BrotliCompress(&mut plain, &mut compressed, &brotli::enc::BrotliEncoderParams::default())?;
    Ok(compressed)
}
