# Builds the cdylib into CARGO_FOLDER, and copies the header that cbindgen generated to HEADER_FOLDER.

execute_process(
  COMMAND ${CARGO} build --locked --release --target-dir ${CARGO_FOLDER}
    --message-format json-render-diagnostics
  OUTPUT_VARIABLE messages COMMAND_ERROR_IS_FATAL ANY)

# build.rs writes the header into its OUT_DIR, whose name has a hash that only cargo's messages give.
if(NOT messages MATCHES "\"out_dir\":\"([^\"]*/sudoku-validator-[0-9a-f]+/out)\"")
  message(FATAL_ERROR "Cargo named no OUT_DIR for sudoku-validator:\n${messages}")
endif()
configure_file(${CMAKE_MATCH_1}/sudoku_validator.h ${HEADER_FOLDER}/sudoku_validator.h COPYONLY)
