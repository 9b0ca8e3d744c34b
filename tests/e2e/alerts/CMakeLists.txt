parlour_test(alerts_tests ${CMAKE_CURRENT_SOURCE_DIR} parlour_test_support parlour_stubs
             parlour_store asio nlohmann_json::nlohmann_json)
add_dependencies(alerts_tests parlour-server)
