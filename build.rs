//! Generates the C header into `OUT_DIR`. `make header` copies it to `include/`.

fn main() {
    println!("cargo::rerun-if-changed=cbindgen.toml");
    println!("cargo::rerun-if-changed=src/ffi");

    let [major, minor, patch] = [
        env!("CARGO_PKG_VERSION_MAJOR"),
        env!("CARGO_PKG_VERSION_MINOR"),
        env!("CARGO_PKG_VERSION_PATCH"),
    ]
    .map(|part| part.parse::<u32>().expect("a numeric version"));
    let version = (major * 10_000 + minor * 100 + patch).to_string();
    println!("cargo::rustc-env=SUDOKU_VERSION_NUMBER={version}");

    #[cfg(feature = "header")]
    generate_header(&version);
}

#[cfg(feature = "header")]
fn generate_header(version: &str) {
    let mut config = cbindgen::Config::from_file("cbindgen.toml").expect("a readable config");
    config.after_includes = config
        .after_includes
        .map(|text| text.replace("@VERSION@", version));
    let out_dir = std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    cbindgen::Builder::new()
        .with_config(config)
        .with_src("src/ffi/mod.rs")
        .generate()
        .expect("exports that cbindgen can parse")
        .write_to_file(std::path::Path::new(&out_dir).join("sudoku_validator.h"));
}
