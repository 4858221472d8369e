add_library(baselines SHARED baselines.cpp)
target_compile_features(baselines PRIVATE cxx_std_11)
target_compile_options(baselines PRIVATE -O3)

# The library as a CPU without vector instructions runs it.
sudoku_rust_objects(portable_objects OBJECTS validator RUSTC_FLAGS --cfg portable_only)
add_library(portable SHARED ${portable_objects})
set_target_properties(portable PROPERTIES LINKER_LANGUAGE C)
add_dependencies(portable portable_objects)

add_custom_target(bench
  COMMAND ${SUDOKU_CARGO} run --quiet --locked --release --
    $<TARGET_FILE:sudoku_validator> $<TARGET_FILE:portable> $<TARGET_FILE:baselines>
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  USES_TERMINAL VERBATIM)
