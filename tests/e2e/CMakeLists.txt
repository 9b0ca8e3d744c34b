parlour_test(e2e_tests ${CMAKE_CURRENT_SOURCE_DIR} parlour_test_support parlour_stubs parlour_lock
             parlour_countdown parlour_link nlohmann_json::nlohmann_json)
add_dependencies(e2e_tests parlour parlour-server)
