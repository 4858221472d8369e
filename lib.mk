# `make lib` builds the static and the shared library with rustc and a C compiler alone: it needs no
# CMake, cargo or network. It compiles as cmake/RustObject.cmake does. To build for another machine,
# set RUST_TARGET, CC and AR.
#
# This file must work with Apple's GNU make 3.81. Its variables use `override` so that a parent
# Makefile's variables of the same names cannot replace them.

RUSTC ?= rustc
override VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
override MIN_RUST := $(shell sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
override RUST_VERSION := $(word 2,$(shell $(RUSTC) --version 2>/dev/null))
override LIB := $(BUILD)/lib$(if $(RUST_TARGET),-$(RUST_TARGET))
override NAME := libsudoku_validator
override TUPLE := $(or $(RUST_TARGET),$(shell $(RUSTC) --print host-tuple 2>/dev/null))
override IS_WASM := $(findstring wasm,$(TUPLE))
# MAKEFLAGS is emptied because it names make's jobserver, which rustc cannot reach and would warn of.
override COMPILE = MAKEFLAGS= MFLAGS= $(RUSTC) @cmake/rustc.args --target $(TUPLE) --out-dir $(LIB)/rust $(RUSTFLAGS)

# Each of these stamp files is named for a checksum of a step's inputs, so the step runs again when any
# of them changes. Dates would miss new flags, and a newer release that is unpacked with older dates.
override SOURCES := Cargo.toml cmake/rustc.args $(sort $(shell find src core/src -name '*.rs'))
override RUST_STAMP := $(LIB)/rust/$(firstword \
    $(shell { cat $(SOURCES); echo $(RUST_VERSION) $(TUPLE) $(RUSTFLAGS); } | cksum)).stamp
override LINK_STAMP := $(LIB)/link/$(firstword $(shell echo $(CC) $(CFLAGS) $(LDFLAGS) | cksum)).stamp

.PHONY: lib
lib: $(LIB)/$(NAME).a
ifeq ($(findstring -none,$(TUPLE))$(IS_WASM),)
lib: $(LIB)/$(NAME).$(if $(findstring apple,$(TUPLE)),dylib,so)
endif

# An older rustc would print many errors, none of which names the cause, so its version is checked
# first: when the two versions are sorted, the one that is needed must come first.
$(RUST_STAMP):
	@$(RUSTC) --version || { echo "sudoku-validator needs Rust: see https://rustup.rs"; exit 1; }
	@[ "$$(printf '%s\n' $(MIN_RUST) $(RUST_VERSION) | sort -t. -k1,1n -k2,2n | head -n 1)" = $(MIN_RUST) ] || { \
	    echo "sudoku-validator needs Rust $(MIN_RUST) or later, but found $(RUST_VERSION)."; \
	    echo 'Run `rustup update`, or install Rust from https://rustup.rs'; exit 1; }
	rm -rf $(@D) && mkdir -p $(@D) && touch $@

$(LINK_STAMP):
	rm -rf $(@D) && mkdir -p $(@D) && touch $@

$(LIB)/rust/sudoku_validator.o: $(RUST_STAMP)
	$(COMPILE) --crate-type rlib --crate-name sudoku_validator_core core/src/lib.rs
	CARGO_PKG_VERSION=$(VERSION) $(COMPILE) --crate-type staticlib --crate-name sudoku_validator \
	    -C lto --emit obj,link -L $(LIB)/rust --extern sudoku_validator_core src/lib.rs

# A WebAssembly program may have no C library to supply `memcmp`, `__ashlti3` and similar helpers, so
# it gets the archive that rustc writes, which has them.
$(LIB)/$(NAME).a: $(LIB)/rust/sudoku_validator.o
	rm -f $@
	$(if $(IS_WASM),cp $(LIB)/rust/$(NAME).a $@,$(AR) rcs $@ $<)

$(LIB)/$(NAME).so: $(LIB)/rust/sudoku_validator.o $(LINK_STAMP)
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(NAME).so.1 -o $@.1 $<
	ln -sf $(NAME).so.1 $@

$(LIB)/$(NAME).dylib: $(LIB)/rust/sudoku_validator.o $(LINK_STAMP)
	$(CC) $(CFLAGS) $(LDFLAGS) -dynamiclib -install_name @rpath/$(NAME).dylib -o $@ $<
