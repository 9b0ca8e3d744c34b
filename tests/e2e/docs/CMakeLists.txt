# parlour_tools_test(NAME SCRIPT): a Python test that imports from tools/. It runs on Debian's own
# interpreter, since another on the PATH would not see python3-protobuf.
function(parlour_tools_test name script)
  add_test(NAME ${name} COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/${script})
  set(environment PYTHONPATH=${PROJECT_SOURCE_DIR}/tools
                  PARLOUR_BIN_DIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77
                                          TIMEOUT 180)
endfunction()

parlour_tools_test(docs.guide guide_test.py)
parlour_tools_test(docs.links links_test.py)
parlour_tools_test(docs.reference reference_test.py)
