# Runs the examples in other languages against the shared library. Warnings are errors.

set(examples ${PROJECT_SOURCE_DIR}/examples)
set(library $<TARGET_FILE:sudoku_validator>)
set(folder $<TARGET_FILE_DIR:sudoku_validator>)
set(three_verdicts "^valid\n[^\n]* box: cells 0 and 20\n[^\n]* not 81 cells long\n")

# This prefix runs a command with the library's folder on the loader's search path. An example that
# takes the library's path as an argument gets that instead, because macOS removes DYLD_LIBRARY_PATH
# from the environment of its own programs, such as /usr/bin/python3.
set(with_library_path ${CMAKE_COMMAND} -E env LD_LIBRARY_PATH=${folder} DYLD_LIBRARY_PATH=${folder})

# Adds a test that runs BUILD, then RUN, and checks what RUN prints. If a variable in IF is false, the
# test is skipped, and says that it NEEDS something.
function(language_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "NEEDS;PRINTS" "IF;BUILD;RUN")
  foreach(found ${arg_IF})
    if(NOT ${found})
      sudoku_skip(${name} "${arg_NEEDS}")
      return()
    endif()
  endforeach()
  if(NOT arg_PRINTS)
    set(arg_PRINTS "${three_verdicts}$")
  endif()
  sudoku_expect(${name} PRINTS "${arg_PRINTS}" COMMAND ${arg_RUN})
  if(arg_BUILD)
    add_test(NAME ${name}.build COMMAND ${arg_BUILD})
    set_tests_properties(${name}.build PROPERTIES FIXTURES_SETUP ${name})
    set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED ${name})
  endif()
endfunction()

find_program(PYTHON NAMES python3 python)
language_test(python IF PYTHON NEEDS Python RUN ${PYTHON} ${examples}/python/validate.py ${library})

find_program(NODE node)
find_path(KOFFI package.json PATHS ${examples}/node/node_modules/koffi NO_DEFAULT_PATH)
language_test(node IF NODE KOFFI NEEDS "Node.js, and `npm install` in examples/node"
  RUN ${NODE} ${examples}/node/validate.js ${library})

find_program(JAVA java)
find_program(JAVAC javac)
find_file(JNA jna.jar PATH_SUFFIXES share/java)
language_test(java IF JAVA JAVAC JNA NEEDS "a JDK and jna.jar"
  BUILD ${JAVAC} -Xlint:all,-path -Werror -cp ${JNA} -d . ${examples}/java/Validate.java
  RUN ${JAVA} -cp ${JNA}:. Validate ${library})

find_program(MCS mcs)
find_program(MONO mono)
language_test(csharp IF MCS MONO NEEDS Mono
  BUILD ${MCS} -warn:4 -warnaserror -out:Validate.exe ${examples}/csharp/Validate.cs
  RUN ${with_library_path} ${MONO} Validate.exe)

find_program(FPC fpc)
language_test(pascal IF FPC NEEDS "Free Pascal"
  BUILD ${FPC} -vwn -Sewn -Fl${folder} -FE. -opascal ${examples}/pascal/validate.pas
  RUN ${with_library_path} ./pascal)

find_program(GFORTRAN gfortran)
language_test(fortran IF GFORTRAN NEEDS gfortran
  BUILD ${GFORTRAN} -std=f2008 -Wall -Wextra -Werror -o fortran ${examples}/fortran/validate.f90
    ${library}
  RUN ${with_library_path} ./fortran PRINTS "${three_verdicts}[^\n]* row: cells 0 and 8\n$")
