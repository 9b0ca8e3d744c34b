foreach(test IN ITEMS prefix completion deb)
  add_test(NAME Install.${test} COMMAND /usr/bin/python3 -B -m unittest -v ${test}_test
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  # Each install writes its manifest into the build folder.
  set_tests_properties(Install.${test} PROPERTIES TIMEOUT 180 RESOURCE_LOCK install_manifest
                       ENVIRONMENT PARLOUR_BUILD_DIR=${PROJECT_BINARY_DIR})
endforeach()
