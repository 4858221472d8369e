# Carries what CMake knows of the target over to rustc.

# Sets <result> to the target that rustc must build for. It is empty if that is rustc's own host.
function(sudoku_rust_target result)
  set(target "${SUDOKU_RUST_TARGET}")

  # Apple's and Windows' toolchains can choose another architecture without making this a cross build
  # to CMake, so the target is derived from their settings.
  if(APPLE)
    set(architecture ${CMAKE_OSX_ARCHITECTURES})
    if(NOT architecture)
      set(architecture ${CMAKE_SYSTEM_PROCESSOR})
    endif()
    if(architecture MATCHES ";")
      message(FATAL_ERROR "sudoku-validator builds for one architecture at a time, but "
        "CMAKE_OSX_ARCHITECTURES is ${architecture}: build each, and join them with lipo")
    endif()
    if(CMAKE_SYSTEM_NAME STREQUAL Darwin)
      set(system apple-darwin)
    endif()
  elseif(MINGW)
    # On Windows, rustup's default target is MSVC's, whose objects need a runtime that MinGW lacks.
    execute_process(COMMAND ${rustc} --print host-tuple OUTPUT_VARIABLE host)
    if(NOT target AND NOT host MATCHES "-windows-gnu")
      execute_process(COMMAND ${CMAKE_C_COMPILER} -dumpmachine OUTPUT_VARIABLE machine)
      string(REGEX MATCH "^[^-]+" architecture "${machine}")
      set(system pc-windows-gnu)
    endif()
  elseif(WIN32)
    # The compiler is MSVC, or a clang that has MSVC's ABI.
    set(architecture ${CMAKE_C_COMPILER_ARCHITECTURE_ID})
    set(system pc-windows-msvc)
  endif()

  if(architecture)
    string(TOLOWER ${architecture} name)
    string(REGEX REPLACE "^arm64$" aarch64 rust_name ${name})
    string(REGEX REPLACE "^x64$" x86_64 rust_name ${rust_name})
    string(REGEX REPLACE "^(x86|i386)$" i686 rust_name ${rust_name})
    if(NOT target AND system)
      string(REGEX REPLACE "^(aarch64.*-gnu)$" "\\1llvm" target ${rust_name}-${system})
    elseif(target AND NOT target MATCHES "^(${rust_name}|${name})-")
      # Apple's linker would skip an object of the wrong architecture, with only a warning.
      message(FATAL_ERROR "SUDOKU_RUST_TARGET is ${target}, but C is compiled for ${architecture}")
    endif()
  endif()

  if(CMAKE_CROSSCOMPILING AND NOT target)
    message(FATAL_ERROR "To cross-compile, set SUDOKU_RUST_TARGET (see `rustup target list`)")
  endif()
  set(${result} "${target}" PARENT_SCOPE)
endfunction()

# Sets <result> to the flags with which rustc links a program as CMake would.
function(sudoku_rust_link_flags result)
  if(CMAKE_C_COMPILER_ARG1 MATCHES "^ *[^ -]")
    message(FATAL_ERROR "rustc cannot link through `${CMAKE_C_COMPILER} ${CMAKE_C_COMPILER_ARG1}`: "
      "name a compiler that is one program, or set SUDOKU_COMMAND=OFF")
  endif()
  separate_arguments(arguments NATIVE_COMMAND
    "${CMAKE_C_COMPILER_ARG1} ${CMAKE_C_FLAGS} ${CMAKE_EXE_LINKER_FLAGS}")
  set(SYSROOT "${CMAKE_SYSROOT}")
  if(CMAKE_SYSROOT_LINK)
    set(SYSROOT "${CMAKE_SYSROOT_LINK}")
  endif()
  set(TARGET "${CMAKE_C_COMPILER_TARGET}")
  set(EXTERNAL_TOOLCHAIN "${CMAKE_C_COMPILER_EXTERNAL_TOOLCHAIN}")
  foreach(setting SYSROOT TARGET EXTERNAL_TOOLCHAIN)
    set(option "${CMAKE_C_COMPILE_OPTIONS_${setting}}")
    if(option AND NOT "${${setting}}" STREQUAL "")
      # CMake ends an option with a space if its value must be a separate argument.
      string(REGEX REPLACE " $" ";" option "${option}")
      list(APPEND arguments ${option}${${setting}})
    endif()
  endforeach()
  list(TRANSFORM arguments PREPEND -Clink-arg=)
  set(${result} "-Clinker=${CMAKE_C_COMPILER}" ${arguments} PARENT_SCOPE)
endfunction()
