parlour_test(lan_tests ${CMAKE_CURRENT_SOURCE_DIR} parlour_test_support parlour_machine
             nlohmann_json::nlohmann_json)
add_dependencies(lan_tests parlour parlour-server)
