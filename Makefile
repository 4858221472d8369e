# A thin front for cargo and CMake.

BUILD := build
MAKEFLAGS += --no-print-directory

# Where CMake is missing, PyPI's build of it goes into the build folder.
ifeq ($(shell command -v cmake),)
TOOLS := $(BUILD)/tools/cmake/data/bin/
endif

.PHONY: all run test cross bench install package header clean configure

all: configure
	$(TOOLS)cmake --build $(BUILD) --parallel

run: all
ifdef FILE
	@$(BUILD)/examples/check_files "$(FILE)"
else
	@$(BUILD)/examples/validate
endif

test: all
	cargo test --locked
	$(TOOLS)ctest --test-dir $(BUILD) --output-on-failure

cross: | $(TOOLS)
	PATH="$(if $(TOOLS),$(abspath $(TOOLS)):)$$PATH" tests/cross.sh $(BUILD)/cross

bench: configure
	$(TOOLS)cmake --build $(BUILD) --target bench

install: all
	$(TOOLS)cmake --install $(BUILD) --strip $(if $(PREFIX),--prefix "$(PREFIX)")

package: configure
	$(TOOLS)cmake --build $(BUILD) --target package

header:
	UPDATE_HEADER=1 cargo test --locked --test header

clean:
	rm -rf $(BUILD) target

configure: | $(TOOLS)
	$(TOOLS)cmake -S . -B $(BUILD)

$(BUILD)/tools/cmake/data/bin/:
	@echo "CMake is not installed: fetching it from PyPI into $(BUILD)/tools"
	python3 -m pip install --quiet --target $(BUILD)/tools cmake
