# Has rustc compile the two crates to one object file, which CMake links as it would a C library.
#
# The flags are in rustc.args. Among them, `--cfg=standalone` makes the code use no other crate and
# no standard library, and LTO leaves no global symbol but the exports. So the libraries need only
# libc, and can be linked beside any other Rust library.
#
# Cargo is not run. The build therefore needs no registry, and neither an enclosing workspace nor a
# CARGO_PROFILE_* variable can change it.

find_program(SUDOKU_CARGO cargo HINTS ENV CARGO_HOME "$ENV{HOME}/.cargo" PATH_SUFFIXES bin
  NO_CMAKE_FIND_ROOT_PATH DOC "Rust's build tool. The rustc beside it builds the libraries.")
get_filename_component(cargo_folder "${SUDOKU_CARGO}" DIRECTORY)
get_filename_component(real_cargo "${SUDOKU_CARGO}" REALPATH)
get_filename_component(real_cargo_folder "${real_cargo}" DIRECTORY)
# The path of rustc is not kept in the cache, so that it follows any change to SUDOKU_CARGO.
find_program(sudoku_rustc rustc NO_CMAKE_FIND_ROOT_PATH PATH_SUFFIXES bin
  HINTS "${cargo_folder}" "${real_cargo_folder}" ENV CARGO_HOME "$ENV{HOME}/.cargo")
set(rustc "${sudoku_rustc}")
unset(sudoku_rustc CACHE)
if(DEFINED ENV{RUSTC})
  set(rustc "$ENV{RUSTC}")
elseif(NOT rustc)
  message(FATAL_ERROR "sudoku-validator needs Rust to build: install it from https://rustup.rs")
endif()

# An older rustc would print many errors, none of which names the cause. A rustc that cannot run is
# let through: under `sudo make install`, rustup has no toolchain, and nothing is left to compile.
file(STRINGS ${PROJECT_SOURCE_DIR}/Cargo.toml min_rust REGEX "^rust-version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" min_rust "${min_rust}")
execute_process(COMMAND ${rustc} --version OUTPUT_VARIABLE rust_version ERROR_QUIET)
if(rust_version MATCHES "^rustc ([0-9.]+)" AND CMAKE_MATCH_1 VERSION_LESS min_rust)
  message(FATAL_ERROR "sudoku-validator needs Rust ${min_rust} or later, but found ${CMAKE_MATCH_1}.\n"
    "Run `rustup update`, or install Rust from https://rustup.rs")
endif()

set(SUDOKU_RUST_TARGET "" CACHE STRING "Rust's name for the target, if it is not the host")
include(${CMAKE_CURRENT_LIST_DIR}/RustTarget.cmake)
sudoku_rust_target(rust_target)

# rustc takes these settings only from its environment. MAKEFLAGS is unset because it names make's
# jobserver, which the commands that CMake writes cannot reach, and rustc would warn of that.
set(rust_environment --unset=MAKEFLAGS --unset=MFLAGS CARGO_PKG_VERSION=${PROJECT_VERSION})
if(APPLE AND CMAKE_OSX_DEPLOYMENT_TARGET)
  foreach(system MACOSX IPHONEOS TVOS WATCHOS XROS)
    list(APPEND rust_environment ${system}_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET})
  endforeach()
endif()
if(APPLE AND IS_ABSOLUTE "${CMAKE_OSX_SYSROOT}")
  list(APPEND rust_environment "SDKROOT=${CMAKE_OSX_SYSROOT}")
endif()

separate_arguments(user_flags NATIVE_COMMAND "$ENV{RUSTFLAGS}")
if(rust_target)
  set(target_flags --target ${rust_target})
  execute_process(COMMAND ${rustc} --print target-libdir ${target_flags} ${user_flags}
    OUTPUT_VARIABLE target_libraries OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(NOT EXISTS "${target_libraries}")
    message(FATAL_ERROR "Rust lacks this C compiler's target. Add it:\n  rustup target add ${rust_target}")
  endif()
endif()

# A flag such as -m32 changes C's target without making this a cross build to CMake. Comparing the
# sizes of pointers catches that mismatch before the linker does.
execute_process(COMMAND ${rustc} --print cfg ${target_flags} OUTPUT_VARIABLE rust_cfg ERROR_QUIET)
math(EXPR bits "8 * 0${CMAKE_SIZEOF_VOID_P}")
if(bits AND rust_cfg MATCHES "target_pointer_width=\"([0-9]+)\"" AND NOT CMAKE_MATCH_1 EQUAL bits)
  message(FATAL_ERROR "C is compiled for ${bits} bits, but Rust for ${CMAKE_MATCH_1}: "
    "set SUDOKU_RUST_TARGET (see `rustup target list`)")
endif()

# Adds the target <name>, and names its object file in the variable <name>. Any further arguments
# go to rustc.
function(sudoku_rust_object name)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name}.rust)
  set(object ${folder}/sudoku_validator.o)
  set(arguments ${PROJECT_SOURCE_DIR}/cmake/rustc.args)
  set(compile ${CMAKE_COMMAND} -E env ${rust_environment}
    ${rustc} @${arguments} --out-dir . ${target_flags} ${ARGN} ${user_flags})

  file(MAKE_DIRECTORY ${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/src/*.rs ${PROJECT_SOURCE_DIR}/core/src/*.rs)
  add_custom_command(OUTPUT ${object}
    COMMAND ${compile} --crate-type rlib --crate-name sudoku_validator_core
      ${PROJECT_SOURCE_DIR}/core/src/lib.rs
    # Only the object is needed, but rustc runs LTO only if it is also asked to `--emit link`.
    COMMAND ${compile} --crate-type staticlib --crate-name sudoku_validator -C lto --emit obj
      --emit link -L . --extern sudoku_validator_core ${PROJECT_SOURCE_DIR}/src/lib.rs
    DEPENDS ${sources} ${arguments} ${PROJECT_SOURCE_DIR}/Cargo.toml
    WORKING_DIRECTORY ${folder}
    COMMENT "Compiling the Rust crates"
    VERBATIM)
  add_custom_target(${name} DEPENDS ${object})
  set(${name} ${object} PARENT_SCOPE)
endfunction()
