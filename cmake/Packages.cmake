# Describes the binary packages that CPack makes, for machines without Rust.

set(CPACK_GENERATOR TGZ)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_VENDOR "The sudoku-validator developers")
# A .deb must have a maintainer's address. This one is a placeholder, which a packager replaces.
if(NOT CPACK_PACKAGE_CONTACT)
  set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <nobody@sudoku-validator.invalid>")
endif()
set(CPACK_PACKAGE_DESCRIPTION "A small C library that checks, reads, solves, grades and generates boards.")
# CMAKE_SYSTEM_PROCESSOR is the host's processor, or whatever a toolchain file says. Rust's target
# is always right, so a package takes its name from that.
set(processor ${CMAKE_SYSTEM_PROCESSOR})
if(rust_target AND NOT APPLE)
  string(REGEX MATCH "^[^-]+" processor ${rust_target})
endif()
set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${processor})
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianFiles.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
if(rust_cfg MATCHES "target_env=\"musl\"")
  string(APPEND CPACK_SYSTEM_NAME -musl)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS musl)
elseif(rust_target)
  # dpkg-shlibdeps knows only the host's libraries, so a cross build lists its dependencies itself.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6, libgcc-s1")
else()
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
# This trigger makes dpkg run ldconfig. Only newer versions of CPack write it themselves.
file(CONFIGURE OUTPUT debian/triggers CONTENT "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/debian/triggers)
# A shlibs file lets other packages depend on this one.
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")

# CPack would ask dpkg for the architecture, and get the host's. A cross build derives it from
# Rust's target.
find_program(DPKG_ARCHITECTURE dpkg-architecture NO_CMAKE_FIND_ROOT_PATH)
if(rust_target AND DPKG_ARCHITECTURE AND NOT CPACK_DEBIAN_PACKAGE_ARCHITECTURE)
  string(REGEX REPLACE "-unknown-" "-" gnu_type ${rust_target})
  string(REGEX REPLACE "^(armv[0-9][a-z]*|thumbv[0-9][a-z]*)" arm gnu_type ${gnu_type})
  string(REGEX REPLACE "^riscv64[a-z]*" riscv64 gnu_type ${gnu_type})
  execute_process(COMMAND ${DPKG_ARCHITECTURE} --host-type ${gnu_type} --query DEB_HOST_ARCH
    OUTPUT_VARIABLE CPACK_DEBIAN_PACKAGE_ARCHITECTURE OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(rust_target AND NOT CPACK_DEBIAN_PACKAGE_ARCHITECTURE)
  # The architecture is unknown, and it is better to make no .deb than one for the wrong machine.
  list(REMOVE_ITEM CPACK_GENERATOR DEB)
endif()

include(CPack)
