#!/usr/bin/env bash
# Leaves all that a release uploads in BUILD_FOLDER/dist, from x86-64 Linux. Everything is built
# from the source tarball. `.ci/install` installs what this needs.
# Usage: dist.sh BUILD_FOLDER

set -euo pipefail
build=$(realpath -m "$1")
dist=$build/dist
cd "$(dirname "$0")/.."
name=sudoku-validator-$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
export CARGO_TARGET_DIR=$build/dist.cargo

missing=()
for tool in git cargo cargo-bundle-licenses cmake maturin npm dpkg-shlibdeps file jq {aarch64-linux-gnu,x86_64-w64-mingw32}-gcc; do
    command -v "$tool" >/dev/null || missing+=("$tool")
done
{ python3 -m ziglang version || zig version; } &>/dev/null || missing+=(zig)
for target in wasm32-unknown-unknown aarch64-unknown-linux-gnu x86_64-pc-windows-gnu; do
    [[ -d $(rustc --print target-libdir --target $target 2>&1) ]] || missing+=("Rust's target $target")
done
((${#missing[@]} == 0)) || {
    printf 'make dist needs %s\n' "${missing[@]}" >&2
    exit 1
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
rm -rf "$dist" "$CARGO_TARGET_DIR/package"
mkdir -p "$dist"

git ls-files -z | tar -cz --null --files-from=- --transform "s,^,$name/,S" \
    --owner=0 --group=0 --numeric-owner -f "$dist/$name.tar.gz"
tar -xf "$dist/$name.tar.gz" -C "$scratch"
cd "$scratch/$name"

cargo package --quiet --locked --workspace
cp "$CARGO_TARGET_DIR"/package/sudoku-validator-{,core-,cli-}[0-9]*.crate "$dist"

maturin sdist --manifest-path bindings/python/Cargo.toml --out "$dist"

# The remaining packages are compiled, so they hold other people's code, and must ship its licences:
# those of Rust's own library, of its Unicode table, and of any crates. maturin, npm and CMake each
# pack the files named NOTICE-* in their folder. CMake finds the first two by itself.
rust_notices=$(rustc --print sysroot)/share/doc/rust
for folder in bindings/python bindings/js; do
    cp "$rust_notices/COPYRIGHT-library.html" $folder/NOTICE-rust.html
    cp "$rust_notices/licenses/Unicode-3.0.txt" $folder/NOTICE-unicode.txt
done

# Writes the licences of the crates that a package uses into a folder.
# Usage: gather_licences PACKAGE_FOLDER OUTPUT_FOLDER
gather_licences() {
    # encoding_rs keeps one of its licences in LICENSE-WHATWG, which cargo-bundle-licenses does not
    # find. That file is copied, and the crate's entry in the list names the copy.
    local manifest
    manifest=$(cargo metadata --locked --format-version 1 |
        jq --raw-output '.packages[] | select(.name == "encoding_rs").manifest_path')
    cp "$(dirname "$manifest")/LICENSE-WHATWG" "$2/NOTICE-whatwg.txt"
    (cd "$1" && cargo bundle-licenses --format yaml) |
        sed '/package_name: encoding_rs$/,/package_name:/ s/NOT FOUND/See NOTICE-whatwg.txt./' \
            >"$2/NOTICE-crates.yml"
}

gather_licences bindings/python bindings/python
# zig links against an older glibc than this machine's.
maturin build --quiet --locked --manifest-path bindings/python/Cargo.toml --out "$dist" \
    --zig --compatibility manylinux2014

npm pack --silent --pack-destination "$dist" ./bindings/js

# Usage: package GENERATOR [CMAKE_OPTION]...
package() {
    local folder
    folder=$(mktemp -d -p "$scratch")
    cmake -S . -B "$folder" --log-level=WARNING -DBUILD_TESTING=OFF "${@:2}"
    cmake --build "$folder" --parallel
    cpack --config "$folder/CPackConfig.cmake" -G "$1" -B "$folder/packages"
    find "$folder/packages" -maxdepth 1 -type f -exec cp {} "$dist" \;
}
package TGZ
package TGZ -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc \
    -DSUDOKU_RUST_TARGET=aarch64-unknown-linux-gnu
package ZIP -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc
# Only the .deb has the command.
gather_licences cli .
package DEB -DSUDOKU_COMMAND=ON ${CONTACT:+"-DCPACK_PACKAGE_CONTACT=$CONTACT"}

cd "$dist"
sha256sum -- * >"$scratch/SHA256SUMS"
mv "$scratch/SHA256SUMS" .
ls -l
