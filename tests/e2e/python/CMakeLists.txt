# The Python package against the real server, on Debian's gRPC and on conda-forge's.
foreach(test IN ITEMS combo_lock combinations lock_factory client login room hosting tournament examples
                       notebook pages package readme)
  set(arguments -B -m unittest -v ${test}_test)
  add_test(NAME Python.debian.${test} COMMAND /usr/bin/python3 ${arguments})
  add_test(NAME Python.conda.${test} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/if_present.sh
                                             ${PROJECT_SOURCE_DIR}/build/tools/bin/python3 ${arguments})
  set_tests_properties(
    Python.debian.${test} Python.conda.${test} PROPERTIES
    TIMEOUT 180
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    ENVIRONMENT "PARLOUR_BIN_DIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY};PYTHONPATH=${PROJECT_SOURCE_DIR}/client/python")
endforeach()
