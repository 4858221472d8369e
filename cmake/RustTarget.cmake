# Sets <result> to the target that rustc must build for, or to nothing for its own.
function(sudoku_rust_target result)
  set(target "${SUDOKU_RUST_TARGET}")

  # Apple's linker skips an object of another architecture with only a warning.
  if(APPLE)
    set(architecture ${CMAKE_OSX_ARCHITECTURES})
    if(NOT architecture)
      set(architecture ${CMAKE_SYSTEM_PROCESSOR})
    endif()
    if(architecture MATCHES ";")
      message(FATAL_ERROR "sudoku-validator builds for one architecture at a time, but "
        "CMAKE_OSX_ARCHITECTURES is ${architecture}: build each, and join them with lipo")
    endif()
    string(REGEX REPLACE "^arm64$" aarch64 rusts_name "${architecture}")
    if(NOT target AND CMAKE_SYSTEM_NAME STREQUAL Darwin AND architecture)
      set(target ${rusts_name}-apple-darwin)
    elseif(target AND NOT target MATCHES "^(${rusts_name}|${architecture})")
      message(FATAL_ERROR "SUDOKU_RUST_TARGET is ${target}, but C is compiled for ${architecture}")
    endif()
  endif()

  if(CMAKE_CROSSCOMPILING AND NOT target)
    message(FATAL_ERROR "To cross-compile, set SUDOKU_RUST_TARGET (see `rustup target list`)")
  endif()
  set(${result} "${target}" PARENT_SCOPE)
endfunction()
