# Has cargo compile the crate to plain object files, which CMake links as it would a C library.
#
# With `--cfg object` the crate leaves out Rust's standard library, and LTO leaves no global symbol
# but the exports. So the libraries need only libc, and link beside any other Rust library.

find_program(SUDOKU_CARGO cargo HINTS ENV CARGO_HOME "$ENV{HOME}/.cargo" PATH_SUFFIXES bin
  NO_CMAKE_FIND_ROOT_PATH DOC "Rust's build tool")
if(NOT SUDOKU_CARGO)
  message(FATAL_ERROR "sudoku-validator needs Rust to build: install it from https://rustup.rs")
endif()

set(SUDOKU_RUST_TARGET "" CACHE STRING "Rust's name for the target, if it is not the host")
if(CMAKE_CROSSCOMPILING AND NOT SUDOKU_RUST_TARGET)
  message(FATAL_ERROR "To cross-compile, set SUDOKU_RUST_TARGET (see `rustup target list`)")
endif()

# Adds the target <name>, and lists its object files in the variable <name>. Each of OBJECTS is a
# group of exports (validator, reader or solver), or `whole` for all of them.
function(sudoku_rust_objects name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "OBJECTS;RUSTC_FLAGS")
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name}.cargo)
  set(cargo_flags --quiet --locked --release --lib --no-default-features --crate-type staticlib)
  if(SUDOKU_RUST_TARGET)
    list(APPEND cargo_flags --target ${SUDOKU_RUST_TARGET})
  endif()

  set(objects)
  set(commands)
  foreach(part ${arg_OBJECTS})
    set(object ${folder}/${part}${CMAKE_C_OUTPUT_EXTENSION})
    list(APPEND objects ${object})
    list(APPEND commands COMMAND ${SUDOKU_CARGO} rustc ${cargo_flags} --target-dir ${folder}
      -- --cfg object --cfg "object=\"${part}\"" ${arg_RUSTC_FLAGS} --emit obj=${object})
  endforeach()

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.rs)
  add_custom_command(OUTPUT ${objects}
    # Cargo does not track the objects, and would not write them again if it saw nothing new.
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${folder}
    ${commands}
    DEPENDS ${sources} ${PROJECT_SOURCE_DIR}/Cargo.toml ${PROJECT_SOURCE_DIR}/Cargo.lock
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMENT "Compiling the Rust crate"
    VERBATIM)
  add_custom_target(${name} DEPENDS ${objects})
  set(${name} ${objects} PARENT_SCOPE)
endfunction()
