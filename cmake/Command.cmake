# Builds the sudoku-validator command. Unlike the libraries, it needs cargo and the crates registry.

if(NOT SUDOKU_CARGO)
  message(FATAL_ERROR "The command needs cargo: set SUDOKU_CARGO, or SUDOKU_COMMAND=OFF")
endif()

set(folder ${PROJECT_BINARY_DIR}/command.cargo)
set(cargo_flags --quiet --locked --release --package sudoku-validator-cli --target-dir ${folder})
if(rust_target AND NOT rust_target MATCHES "-msvc$")
  sudoku_rust_link_flags(link_flags)
endif()

set(command ${PROJECT_BINARY_DIR}/sudoku-validator${CMAKE_EXECUTABLE_SUFFIX})
file(GLOB_RECURSE sources CONFIGURE_DEPENDS cli/src/*.rs core/src/*.rs)
add_custom_command(OUTPUT ${command}
  COMMAND ${CMAKE_COMMAND} -E env ${rust_environment}
    ${SUDOKU_CARGO} rustc ${cargo_flags} ${target_flags} -- ${link_flags}
  COMMAND ${CMAKE_COMMAND} -E copy
    ${folder}/${rust_target}/release/sudoku-validator${CMAKE_EXECUTABLE_SUFFIX} ${command}
  DEPENDS ${sources} Cargo.toml Cargo.lock cli/Cargo.toml
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Compiling the command"
  VERBATIM)
set(command_target sudoku_command)
add_custom_target(${command_target} ALL DEPENDS ${command})

if(SUDOKU_INSTALL)
  install(PROGRAMS ${command} TYPE BIN)
  install(FILES cli/sudoku-validator.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
