# The two libraries with rustc and a C compiler alone: no CMake, cargo or network. It compiles as
# cmake/RustObject.cmake does. Set RUST_TARGET, CC and AR for another machine.

RUSTC ?= rustc
LIB := $(BUILD)/lib$(if $(RUST_TARGET),-$(RUST_TARGET))
NAME := libsudoku_validator
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
PARTS := $(subst ., ,$(VERSION))
TUPLE = $(or $(RUST_TARGET),$(shell $(RUSTC) --print host-tuple))
COMPILE = $(RUSTC) --edition 2024 -C opt-level=2 -C codegen-units=1 -C panic=abort \
    --target $(TUPLE) --out-dir $(LIB)/rust $(RUSTFLAGS)

.PHONY: lib

ifneq ($(findstring -none,$(RUST_TARGET))$(findstring wasm,$(RUST_TARGET)),)
lib: $(LIB)/$(NAME).a
else ifneq ($(findstring apple,$(or $(RUST_TARGET),$(MAKE_HOST))),)
lib: $(LIB)/$(NAME).a $(LIB)/$(NAME).dylib
else
lib: $(LIB)/$(NAME).a $(LIB)/$(NAME).so
endif

$(LIB)/rust/sudoku_validator.o: Cargo.toml $(shell find src core/src -name '*.rs')
	mkdir -p $(LIB)/rust
	$(COMPILE) --crate-type rlib --crate-name sudoku_validator_core core/src/lib.rs
	CARGO_PKG_VERSION_MAJOR=$(word 1,$(PARTS)) CARGO_PKG_VERSION_MINOR=$(word 2,$(PARTS)) \
	CARGO_PKG_VERSION_PATCH=$(word 3,$(PARTS)) \
	$(COMPILE) --crate-type staticlib --crate-name sudoku_validator --cfg standalone -C lto \
	    --emit obj,link -L $(LIB)/rust --extern sudoku_validator_core src/lib.rs

# WebAssembly may have no C library. rustc's own archive has `memcmp`, `__ashlti3` and their like.
$(LIB)/$(NAME).a: $(LIB)/rust/sudoku_validator.o
	rm -f $@
	$(if $(findstring wasm,$(RUST_TARGET)),cp $(LIB)/rust/$(NAME).a $@,$(AR) rcs $@ $<)

$(LIB)/$(NAME).so: $(LIB)/rust/sudoku_validator.o
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(NAME).so.1 -o $@.1 $<
	ln -sf $(NAME).so.1 $@

$(LIB)/$(NAME).dylib: $(LIB)/rust/sudoku_validator.o
	$(CC) $(CFLAGS) $(LDFLAGS) -dynamiclib -install_name @rpath/$(NAME).dylib -o $@ $<
