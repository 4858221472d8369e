//! Generates the C header into `OUT_DIR`. `make header` copies it to `include/`.

/// The header's parts, in order. Each has a title, and the files in `src` that it is made from.
#[cfg(feature = "header")]
const PARTS: [(&str, &[&str]); 11] = [
    ("Is it valid? Many programs need no more than this", &["is_valid"]),
    ("Statuses and limits", &["status"]),
    ("Why not, and many boards at once", &["check"]),
    ("Playing, and grading an answer", &["play"]),
    ("Boards as numbers", &["numbers"]),
    ("Reading files", &["read"]),
    ("Solving and generating", &["solve"]),
    ("Levels", &["levels"]),
    ("Mistakes and hints", &["hints"]),
    ("Other sizes and rules", &["grid"]),
    ("The library's version", &["version"]),
];

fn main() {
    println!("cargo::rerun-if-changed=cbindgen.toml");
    println!("cargo::rerun-if-changed=src");
    #[cfg(feature = "header")]
    generate_header();
}

#[cfg(feature = "header")]
fn generate_header() {
    let [major, minor, patch] = [
        env!("CARGO_PKG_VERSION_MAJOR"),
        env!("CARGO_PKG_VERSION_MINOR"),
        env!("CARGO_PKG_VERSION_PATCH"),
    ]
    .map(|part| part.parse::<u32>().expect("a numeric version"));
    let version = (major * 10_000 + minor * 100 + patch).to_string();

    // cbindgen runs once for each part. In a single run, it would put every constant before the first function.
    let config = cbindgen::Config::from_file("cbindgen.toml").expect("a readable config");
    let frame = cbindgen::Config { header: None, trailer: None, ..config.clone() };
    let mut header = config.header.unwrap_or_default().into_bytes();
    for (title, sources) in PARTS {
        header.extend(format!("\n\n/* ==== {title} ==== */\n\n").bytes());
        let builder = cbindgen::Builder::new().with_config(frame.clone());
        let builder = sources
            .iter()
            .fold(builder, |builder, name| builder.with_src(format!("src/{name}.rs")));
        let mut part = Vec::new();
        builder.generate().expect("exports that cbindgen can parse").write(&mut part);
        header.extend(part.trim_ascii());
    }
    header.extend(config.trailer.unwrap_or_default().bytes());

    let header = String::from_utf8(header).expect("UTF-8").replace("@VERSION@", &version);
    let out_dir = std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    std::fs::write(std::path::Path::new(&out_dir).join("sudoku_validator.h"), header)
        .expect("a writable OUT_DIR");
}
