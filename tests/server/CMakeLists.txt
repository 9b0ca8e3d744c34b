parlour_test(server_tests ${CMAKE_CURRENT_SOURCE_DIR} parlour_harness)
