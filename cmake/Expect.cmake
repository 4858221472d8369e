# Runs a test that sudoku_expect added. ctest can check a program's exit code or its output, but this
# script checks both.

if(INPUT)
  set(input INPUT_FILE ${INPUT})
endif()
execute_process(COMMAND ${COMMAND} ${input}
  RESULT_VARIABLE exit OUTPUT_VARIABLE output ERROR_VARIABLE output)
string(REPLACE "\r" "" output "${output}")
message("${output}")
if(NOT exit STREQUAL EXIT)
  message(FATAL_ERROR "Exited with ${exit}, not ${EXIT}")
elseif(NOT output MATCHES "${PRINTS}")
  message(FATAL_ERROR "The output does not match:\n${PRINTS}")
endif()
