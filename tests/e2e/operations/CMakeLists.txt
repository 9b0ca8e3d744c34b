parlour_test(operations_tests ${CMAKE_CURRENT_SOURCE_DIR} parlour_test_support parlour_stubs
             parlour_health_stubs parlour_link parlour_log nlohmann_json::nlohmann_json)
add_dependencies(operations_tests parlour parlour-server)
