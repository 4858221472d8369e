# The Python module passes its tests.
needs python3
python3 -c 'import maturin, mypy, numpy, pandas, pytest' || skip "maturin, mypy, numpy, pandas and pytest"
export CARGO_TARGET_DIR=$BUILD/python.cargo PYTHONDONTWRITEBYTECODE=1
python3 -m maturin build --quiet --locked --manifest-path "$SOURCE/bindings/python/Cargo.toml" --out .
python3 -m zipfile --extract ./*.whl site
PYTHONPATH=$PWD/site python3 -m pytest -p no:cacheprovider "$SOURCE/bindings/python/tests"
