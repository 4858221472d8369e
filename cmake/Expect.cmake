# The script behind sudoku_expect. ctest alone checks an exit code or the output, not both.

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
