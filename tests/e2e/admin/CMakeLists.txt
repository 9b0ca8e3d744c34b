# What a server's owner does: administration, forgetting, retention, restoring, reloading, a proxy,
# and upgrading from a release.
set(path ${PROJECT_SOURCE_DIR}/client/python:${PROJECT_SOURCE_DIR}/tests/e2e/python)
string(APPEND path :${PROJECT_SOURCE_DIR}/tests/e2e/transports)
foreach(test IN ITEMS actions forget proxy released reload restore retention)
  add_test(NAME Admin.${test} COMMAND /usr/bin/python3 -B -m unittest -v ${test}_test
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(Admin.${test} PROPERTIES TIMEOUT 180
                       ENVIRONMENT "PARLOUR_BIN_DIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY};PYTHONPATH=${path}")
endforeach()
