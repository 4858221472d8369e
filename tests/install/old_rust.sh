# Both builds refuse a Rust that is too old, in a few lines that name the version needed.
needed=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$SOURCE/Cargo.toml")

for version in 1.9.0 1.85.0; do
    wrapper tools/rustc "[ \"\$1\" != --version ] && exec '$RUSTC' \"\$@\"; echo 'rustc $version (0 2025-01-01)'"
    message="needs Rust $needed or later, but found $version"
    refuses "$message" make -C "$SOURCE" lib BUILD="$PWD/made" RUSTC="$PWD/tools/rustc"
    RUSTC=$PWD/tools/rustc refuses "$message" "$CMAKE" -S "$SOURCE" -B configured
done
