# The same calls and play sessions over gRPC, HTTP and the WebSocket, through other people's clients.
set(path ${PROJECT_SOURCE_DIR}/client/python:${PROJECT_SOURCE_DIR}/tests/e2e/python)
foreach(test IN ITEMS connect crash guards play secrecy tls)
  add_test(NAME Transports.${test} COMMAND /usr/bin/python3 -B -m unittest -v ${test}_test
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(Transports.${test} PROPERTIES TIMEOUT 180
                       ENVIRONMENT "PARLOUR_BIN_DIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY};PYTHONPATH=${path}")
endforeach()
# One of its tests must fill a socket's buffers before the kernel drops that connection, in 15 seconds.
set_tests_properties(Transports.play PROPERTIES RUN_SERIAL ON)
