#!/usr/bin/env bash
# The Python package installs from git, its sdist and its wheel, and passes its tests.
# shellcheck source=tests/install/support.sh
source "$SOURCE/tests/install/support.sh"

needs python3
python3 -c 'import ensurepip, maturin, mypy, numpy, pytest' || skip "maturin, mypy, numpy and pytest"
make_origin
export CARGO_TARGET_DIR=$PWD/target PYTHONDONTWRITEBYTECODE=1
python3 -m maturin sdist --manifest-path origin/bindings/python/Cargo.toml --out dist
python3 -m pip wheel --quiet --no-cache-dir --wheel-dir dist dist/*.tar.gz

# This one has no numpy.
python3 -m venv bare
bare/bin/pip install --quiet --no-cache-dir "git+file://$PWD/origin#subdirectory=bindings/python"
bare/bin/python -c 'import sudoku_validator as sv; assert sv.is_valid(sv.to_rows(sv.generate()))'

python3 -m pip install --quiet --target site dist/*-abi3-*.whl
PYTHONPATH=$PWD/site python3 -m pytest -p no:cacheprovider origin/bindings/python/tests
