# Short names for the usual cargo and CMake commands. docs/contributing.md lists them.

BUILD := build
MAKEFLAGS += --no-print-directory

# If CMake is missing, PyPI's build of it is fetched into the build folder. The redirection makes
# make start a shell, which it would not do before 4.3; `command` exists only in a shell.
override TOOLS := $(if $(shell command -v cmake 2>/dev/null),,$(BUILD)/tools/cmake/data/bin/)

.PHONY: all programs run test test-packages cross fuzz compare-reader bench install page package dist \
    header version clean configure

# The command needs the crates registry. With COMMAND=OFF, nothing but Rust's compiler is needed.
COMMAND := ON
BUILD_TARGET = $(TOOLS)cmake --build $(BUILD) --config Release --parallel --target
CTEST = $(TOOLS)ctest --test-dir $(BUILD) --build-config Release --output-on-failure --parallel 2
WITH_TOOLS = PATH="$(if $(TOOLS),$(abspath $(TOOLS)):)$$PATH"

# The default target builds what `make install` installs, and nothing else.
all: configure
	$(BUILD_TARGET) sudoku_installed

# This target adds the examples and the C tests.
programs: configure
	$(TOOLS)cmake --build $(BUILD) --config Release --parallel

include lib.mk

run: configure
	$(BUILD_TARGET) validate check_files $(if $(FILE),sudoku_command)
ifdef FILE
	@$(BUILD)/sudoku-validator check -- "$(FILE)"
else
	@$(BUILD)/examples/validate
endif

test: programs
	cargo test --locked --workspace --exclude sudoku-validator-python
	$(CTEST) --label-exclude slow

test-packages: programs
	$(CTEST) --label-regex slow

cross: | $(TOOLS)
	$(WITH_TOOLS) tests/cross.sh $(BUILD)/cross

# Stable Rust can instrument code for libFuzzer, given these flags and an explicit target.
fuzz: RUNS ?= 30000
fuzz: HOST = $(shell rustc --print host-tuple)
fuzz: FUZZ = fuzz/target/$(HOST)/release/$(1) -seed=1 -runs=$(RUNS) -verbosity=0 \
    -print_final_stats=1 -artifact_prefix=fuzz/corpus/
fuzz:
	mkdir -p fuzz/corpus
	awk '/^```/ { if (sample) close(sample); sample = /text/ ? "fuzz/corpus/" NR : ""; next } \
	    sample { print > sample }' docs/layouts.md core/tests/read/samples.md
	RUSTFLAGS="-C passes=sancov-module -C llvm-args=-sanitizer-coverage-level=3 \
	    -C llvm-args=-sanitizer-coverage-inline-8bit-counters \
	    -C llvm-args=-sanitizer-coverage-pc-table -C llvm-args=-sanitizer-coverage-trace-compares" \
	cargo build --locked --release --manifest-path fuzz/Cargo.toml --target $(HOST)
	$(call FUZZ,read) -max_len=600 fuzz/corpus
	$(call FUZZ,mix) -max_len=20
	$(call FUZZ,grid) -max_len=200 -timeout=10 -runs=$$(($(RUNS) / 10))

# Runs the reader of the commit BASE and that of the working tree, and lists where they differ.
compare-reader: BASE ?= HEAD
compare-reader:
	tests/compare_reader/run.sh $(BASE) $(BUILD)

bench: configure
	$(BUILD_TARGET) bench
	npm run --silent --prefix bindings/js prepack && npm install --silent --prefix benches && node benches/javascript.js
	python3 -m pip install --quiet --upgrade --target $(BUILD)/site numpy ./bindings/python
	PYTHONPATH=$(BUILD)/site python3 benches/python.py

install: all
	$(TOOLS)cmake --install $(BUILD) --strip $(if $(PREFIX),--prefix "$(PREFIX)")

page:
	npm run --silent --prefix bindings/js prepack
	@echo "Open http://localhost:8000/example/"
	python3 -m http.server 8000 --bind 127.0.0.1 --directory bindings/js

package: configure
	$(BUILD_TARGET) package

dist: | $(TOOLS)
	$(WITH_TOOLS) packaging/dist.sh $(BUILD)

# Copies the version in Cargo.toml's [workspace.package] to the files that must repeat it.
version:
	sed -i.old '/^sudoku-validator-core = /s/version = "[^"]*"/version = "$(VERSION)"/' Cargo.toml
	sed -i.old 's/"version": "[^"]*"/"version": "$(VERSION)"/' bindings/js/package.json
	rm Cargo.toml.old bindings/js/package.json.old
	for folder in . fuzz; do cargo update --quiet --manifest-path $$folder/Cargo.toml sudoku-validator-core; done
	$(MAKE) header

header:
	UPDATE_HEADER=1 cargo test --locked --test header

clean:
	rm -rf $(BUILD) target

configure: | $(TOOLS)
	$(TOOLS)cmake -S . -B $(BUILD) -DSUDOKU_COMMAND=$(COMMAND)

$(BUILD)/tools/cmake/data/bin/:
	@echo "CMake is not installed: fetching it from PyPI into $(BUILD)/tools"
	python3 -m pip install --quiet --target $(BUILD)/tools cmake
