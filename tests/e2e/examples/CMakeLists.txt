# The examples in other languages, against the real server. They are built inside the checkout, so
# one test builds them, with the manual's commands, before the others use them.
foreach(test IN ITEMS page examples one_room)
  add_test(NAME Languages.${test} COMMAND /usr/bin/python3 -B -m unittest -v ${test}_test
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(Languages.${test} PROPERTIES TIMEOUT 300
                       ENVIRONMENT PARLOUR_BIN_DIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endforeach()
set_tests_properties(Languages.page PROPERTIES FIXTURES_SETUP built_examples)
set_tests_properties(Languages.examples Languages.one_room PROPERTIES FIXTURES_REQUIRED built_examples)
