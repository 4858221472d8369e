# A thin front for cargo and CMake.

BUILD := build
MAKEFLAGS += --no-print-directory

# Where CMake is missing, PyPI's build of it goes into the build folder.
ifeq ($(shell command -v cmake),)
TOOLS := $(BUILD)/tools/cmake/data/bin/
endif

.PHONY: all run test cross fuzz bench install package header clean configure

# The command needs the crates registry. With COMMAND=OFF, nothing but Rust's compiler is needed.
COMMAND := ON
BUILD_TARGET = $(TOOLS)cmake --build $(BUILD) --config Release --parallel --target

all: configure
	$(TOOLS)cmake --build $(BUILD) --config Release --parallel

run: configure
	$(BUILD_TARGET) validate check_files $(if $(FILE),sudoku_command)
ifdef FILE
	@$(BUILD)/sudoku-validator check -- "$(FILE)"
else
	@$(BUILD)/examples/validate
endif

test: all
	cargo test --locked --workspace --exclude sudoku-validator-python
	$(TOOLS)ctest --test-dir $(BUILD) --build-config Release --output-on-failure

cross: | $(TOOLS)
	PATH="$(if $(TOOLS),$(abspath $(TOOLS)):)$$PATH" tests/cross.sh $(BUILD)/cross

# Stable Rust can instrument code for libFuzzer, given these flags and an explicit target.
fuzz: RUNS ?= 50000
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

bench: configure
	$(BUILD_TARGET) bench

install: configure
	$(BUILD_TARGET) sudoku_installed
	$(TOOLS)cmake --install $(BUILD) --strip $(if $(PREFIX),--prefix "$(PREFIX)")

page:
	npm run --silent --prefix bindings/js prepare
	@echo "Open http://localhost:8000/example/"
	python3 -m http.server 8000 --bind 127.0.0.1 --directory bindings/js

package: configure
	$(BUILD_TARGET) package

header:
	UPDATE_HEADER=1 cargo test --locked --test header

clean:
	rm -rf $(BUILD) target

configure: | $(TOOLS)
	$(TOOLS)cmake -S . -B $(BUILD) -DSUDOKU_COMMAND=$(COMMAND)

$(BUILD)/tools/cmake/data/bin/:
	@echo "CMake is not installed: fetching it from PyPI into $(BUILD)/tools"
	python3 -m pip install --quiet --target $(BUILD)/tools cmake
