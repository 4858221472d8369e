# The two libraries with rustc and a C compiler alone: no CMake, cargo or network. It compiles as
# cmake/RustObject.cmake does. Set RUST_TARGET, CC and AR for another machine.
#
# It must work with Apple's GNU make 3.81. `override` keeps out the variables of a parent Makefile.

RUSTC ?= rustc
override VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
override LIB := $(BUILD)/lib$(if $(RUST_TARGET),-$(RUST_TARGET))
override NAME := libsudoku_validator
override TUPLE := $(or $(RUST_TARGET),$(shell $(RUSTC) --print host-tuple 2>/dev/null))
override IS_WASM := $(findstring wasm,$(TUPLE))
# make names its jobserver in the environment, but closes it to rustc, which would warn of that.
override COMPILE = MAKEFLAGS= MFLAGS= $(RUSTC) @cmake/rustc.args --target $(TUPLE) --out-dir $(LIB)/rust $(RUSTFLAGS)
# By content, since the files of a newer release may be unpacked with older dates.
override SOURCES := Cargo.toml cmake/rustc.args $(sort $(shell find src core/src -name '*.rs'))
override STAMP := $(LIB)/rust/$(firstword $(shell cat $(SOURCES) | cksum)).stamp

.PHONY: lib
lib: $(LIB)/$(NAME).a
ifeq ($(findstring -none,$(TUPLE))$(IS_WASM),)
lib: $(LIB)/$(NAME).$(if $(findstring apple,$(TUPLE)),dylib,so)
endif

$(STAMP):
	@$(RUSTC) --version || { echo "sudoku-validator needs Rust: see https://rustup.rs"; exit 1; }
	rm -rf $(LIB)/rust && mkdir -p $(LIB)/rust && touch $@

$(LIB)/rust/sudoku_validator.o: $(STAMP)
	$(COMPILE) --crate-type rlib --crate-name sudoku_validator_core core/src/lib.rs
	CARGO_PKG_VERSION=$(VERSION) $(COMPILE) --crate-type staticlib --crate-name sudoku_validator \
	    -C lto --emit obj,link -L $(LIB)/rust --extern sudoku_validator_core src/lib.rs

# WebAssembly may have no C library. rustc's own archive has `memcmp`, `__ashlti3` and their like.
$(LIB)/$(NAME).a: $(LIB)/rust/sudoku_validator.o
	rm -f $@
	$(if $(IS_WASM),cp $(LIB)/rust/$(NAME).a $@,$(AR) rcs $@ $<)

$(LIB)/$(NAME).so: $(LIB)/rust/sudoku_validator.o
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(NAME).so.1 -o $@.1 $<
	ln -sf $(NAME).so.1 $@

$(LIB)/$(NAME).dylib: $(LIB)/rust/sudoku_validator.o
	$(CC) $(CFLAGS) $(LDFLAGS) -dynamiclib -install_name @rpath/$(NAME).dylib -o $@ $<
