parlour_test(client_tests ${CMAKE_CURRENT_SOURCE_DIR} parlour_console)
