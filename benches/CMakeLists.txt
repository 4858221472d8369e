add_library(baselines SHARED baselines.cpp)
target_compile_features(baselines PRIVATE cxx_std_11)
target_compile_options(baselines PRIVATE -O3)

add_custom_target(bench_libraries)
add_dependencies(bench_libraries baselines)

# These builds of the library use only the vectors that older CPUs have.
foreach(widest avx2 sse2 none)
  sudoku_rust_object(${widest}_object --cfg "widest=\"${widest}\"")
  add_library(up_to_${widest} SHARED ${anchor} ${${widest}_object})
  add_dependencies(up_to_${widest} ${widest}_object)
  add_dependencies(bench_libraries up_to_${widest})
  list(APPEND older $<TARGET_FILE:up_to_${widest}>)
endforeach()

set(prefix ${CMAKE_CURRENT_BINARY_DIR}/installed)
set(cargo_flags --quiet --locked --release --manifest-path ${CMAKE_CURRENT_SOURCE_DIR}/Cargo.toml)
add_custom_target(bench
  COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --strip --prefix ${prefix} > install.log
  COMMAND ${SUDOKU_CARGO} build ${cargo_flags}
  COMMAND ${SUDOKU_CARGO} run ${cargo_flags} --
    ${prefix}/${CMAKE_INSTALL_LIBDIR}/$<TARGET_FILE_NAME:sudoku_validator>
    ${older} $<TARGET_FILE:baselines> > bench.log 2>&1
  # Only the tables are shown, without Criterion's account of every round.
  COMMAND grep "^|" bench.log
  COMMENT "Timing for a few minutes, into ${CMAKE_CURRENT_BINARY_DIR}/bench.log"
  USES_TERMINAL VERBATIM)
add_dependencies(bench sudoku_installed)
