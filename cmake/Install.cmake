# Installs the libraries, the header, the manual and the files by which CMake and pkg-config find
# them. No installed file names the prefix, so the tree can be moved, except on a Mac.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS ${libraries} EXPORT sudoku-validator
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES include/sudoku_validator.h TYPE INCLUDE)

# The manual's pages are those that the header names. `make dist` adds NOTICE-* files, with the
# licences of the crates in the command.
set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/sudoku-validator)
file(GLOB notices NOTICE-*)
install(FILES LICENSE docs/layouts.md docs/levels.md docs/variants.md ${notices}
  DESTINATION ${doc_folder})

# The libraries hold code from Rust's own library, and one of its Unicode tables, so the licences of
# both are installed too. A toolchain from rustup has their texts. A distribution's Rust may not, since
# distributions record licences in their own way.
execute_process(COMMAND ${rustc} --print sysroot
  OUTPUT_VARIABLE rust_sysroot OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
find_path(SUDOKU_RUST_NOTICES COPYRIGHT-library.html PATHS "${rust_sysroot}/share/doc/rust"
  NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH DOC "The folder that has the licences of Rust's library")
if(SUDOKU_RUST_NOTICES)
  install(FILES ${SUDOKU_RUST_NOTICES}/COPYRIGHT-library.html
    RENAME NOTICE-rust.html DESTINATION ${doc_folder} OPTIONAL)
  install(FILES ${SUDOKU_RUST_NOTICES}/licenses/Unicode-3.0.txt
    RENAME NOTICE-unicode.txt DESTINATION ${doc_folder} OPTIONAL)
endif()

# A Mac has no ldconfig: a program finds a library where the library's install name says. So that
# name becomes the full path, unless the library goes into a package or has been given a name.
if(APPLE AND builds_shared AND is_top_level AND NOT CMAKE_INSTALL_NAME_DIR)
  string(CONFIGURE [[
    get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
    get_filename_component(library "@CMAKE_INSTALL_LIBDIR@/$<TARGET_SONAME_FILE_NAME:sudoku_validator>"
      ABSOLUTE BASE_DIR "${prefix}")
    if(NOT library MATCHES "/_CPack_Packages/")
      execute_process(COMMAND "@CMAKE_INSTALL_NAME_TOOL@" -id "${library}" "$ENV{DESTDIR}${library}"
        COMMAND_ERROR_IS_FATAL ANY)
    endif()]] set_install_name @ONLY)
  install(CODE "${set_install_name}")
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sudoku-validator)
install(EXPORT sudoku-validator NAMESPACE sudoku::
  FILE sudoku-validator-targets.cmake DESTINATION ${package_folder})
file(CONFIGURE OUTPUT sudoku-validator-config.cmake @ONLY CONTENT [[
include("${CMAKE_CURRENT_LIST_DIR}/sudoku-validator-targets.cmake")
]])
# The C interface only grows, so even a new major release serves a program that asks for an older one.
write_basic_package_version_file(sudoku-validator-config-version.cmake
  COMPATIBILITY AnyNewerVersion)
install(FILES
  ${PROJECT_BINARY_DIR}/sudoku-validator-config.cmake
  ${PROJECT_BINARY_DIR}/sudoku-validator-config-version.cmake
  DESTINATION ${package_folder})

file(RELATIVE_PATH to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH to_lib ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH to_include ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
string(REGEX REPLACE "/$" "" to_prefix ${to_prefix})
file(CONFIGURE OUTPUT sudoku-validator.pc @ONLY CONTENT [[
prefix=${pcfiledir}/@to_prefix@
libdir=${prefix}/@to_lib@
includedir=${prefix}/@to_include@

Name: sudoku-validator
Description: @PROJECT_DESCRIPTION@
Version: @PROJECT_VERSION@
Libs: -L${libdir} -lsudoku_validator
Cflags: -I${includedir}
]])
install(FILES ${PROJECT_BINARY_DIR}/sudoku-validator.pc
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
