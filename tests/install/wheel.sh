# The release's wheel and sdist are fit for the Python index, and install, as a git clone does.
needs python3 twine auditwheel
wheel=$(echo "$DIST"/*-abi3-*manylinux_2_17_x86_64*.whl)
sdist=$DIST/sudoku_validator-$VERSION.tar.gz
twine check --strict "$wheel" "$sdist"
[[ $(auditwheel show "$wheel" | xargs) == *"platform tag: manylinux_2_17_x86_64"* ]] || fail "a newer glibc"

# Installs the module where there is no numpy, and runs it.
# Usage: install_and_run REQUIREMENT
install_and_run() {
    python3 -m venv --clear bare
    bare/bin/pip install --quiet --no-cache-dir "$1"
    bare/bin/python -c 'import sudoku_validator as sv; assert sv.is_valid(sv.to_rows(sv.generate()))'
    bare/bin/python -m doctest "$SOURCE/bindings/python/README.md"
}
export CARGO_TARGET_DIR=$PWD/target
install_and_run "$sdist"
make_origin
install_and_run "git+file://$PWD/origin#subdirectory=bindings/python"
without_rust
install_and_run "$wheel"
has_notices bare/lib/*/site-packages/sudoku_validator-*.dist-info/licenses pyo3
