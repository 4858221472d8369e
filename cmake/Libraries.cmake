# Links rustc's object file into the static and the shared library, and defines the targets
# sudoku::validator and sudoku::validator_static.

sudoku_rust_object(sudoku_object)

# Each library also gets this empty C file. Xcode links nothing without a source file, and MSVC
# learns from one which C runtime to use.
set(anchor ${PROJECT_BINARY_DIR}/anchor.c)
file(CONFIGURE OUTPUT ${anchor} CONTENT "typedef int sudoku_anchor;\n")

# The linker marks a library as fit for shadow stacks only if every object in it has the mark. Rust's
# object has it (see src/runtime.rs), so the empty file must have it too, whatever CFLAGS says.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  include(CheckCCompilerFlag)
  check_c_compiler_flag(-fcf-protection=full SUDOKU_HAS_CF_PROTECTION)
  if(SUDOKU_HAS_CF_PROTECTION)
    set_source_files_properties(${anchor} PROPERTIES COMPILE_OPTIONS -fcf-protection=full)
  endif()
endif()

# Conan and vcpkg ask for a static-only package with BUILD_SHARED_LIBS=OFF. In a subdirectory, that
# variable describes the parent's own libraries, and the parent chooses one of ours by its target.
get_property(platform_has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
set(builds_shared ${platform_has_shared_libraries})
if(is_top_level AND DEFINED BUILD_SHARED_LIBS AND NOT BUILD_SHARED_LIBS)
  set(builds_shared OFF)
endif()

add_library(sudoku_validator_static STATIC ${anchor} ${sudoku_object})
# With MSVC's ABI, a DLL's import library takes the name sudoku_validator.lib. There the static
# library keeps "_static" in its name, unless it is the only library.
if(NOT builds_shared OR NOT CMAKE_STATIC_LIBRARY_SUFFIX STREQUAL CMAKE_IMPORT_LIBRARY_SUFFIX)
  set_target_properties(sudoku_validator_static PROPERTIES OUTPUT_NAME sudoku_validator)
endif()

if(builds_shared)
  add_library(sudoku_validator SHARED ${anchor} ${sudoku_object})
  # SOVERSION follows the C interface, which only grows, and not the release's number.
  set_target_properties(sudoku_validator PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION 1 MACOSX_RPATH ON)
else()
  # With no shared library, sudoku::validator is another name for the static one.
  add_library(sudoku_validator INTERFACE)
  target_link_libraries(sudoku_validator INTERFACE sudoku_validator_static)
endif()

set(libraries sudoku_validator_static sudoku_validator)
foreach(library ${libraries})
  string(REPLACE sudoku_ "" name ${library})
  add_dependencies(${library} sudoku_object)
  add_library(sudoku::${name} ALIAS ${library})
  set_target_properties(${library} PROPERTIES EXPORT_NAME ${name})
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()

if(WIN32 AND builds_shared)
  # A DLL exports only the functions that a .def file lists, so that list is made from the header.
  file(STRINGS include/sudoku_validator.h declarations REGEX "^[a-z].*\\(")
  string(REGEX MATCHALL "sudoku_[a-z_]+" exports "${declarations}")
  list(JOIN exports "\n" exports)
  file(CONFIGURE OUTPUT exports.def CONTENT "EXPORTS\n${exports}\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/sudoku_validator.h)
  target_sources(sudoku_validator PRIVATE ${PROJECT_BINARY_DIR}/exports.def)
  # FFI loaders expect a DLL's name to have no "lib" prefix.
  set_target_properties(sudoku_validator PROPERTIES PREFIX "")
endif()

# A WebAssembly program may have no C library to supply `memcmp`, `__ashlti3` and similar helpers.
# The archive that rustc writes has them, so it replaces the one that CMake makes.
if(rust_target MATCHES "^wasm")
  get_filename_component(object_folder ${sudoku_object} DIRECTORY)
  add_custom_command(TARGET sudoku_validator_static POST_BUILD VERBATIM COMMAND ${CMAKE_COMMAND} -E
    copy ${object_folder}/libsudoku_validator.a $<TARGET_FILE:sudoku_validator_static>)
endif()
