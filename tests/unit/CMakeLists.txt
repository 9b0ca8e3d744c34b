parlour_test(common_tests common parlour_puzzles parlour_reference parlour_rating parlour_tournament parlour_test_support
             nlohmann_json::nlohmann_json)
parlour_test(server_tests server parlour_test_server parlour_store parlour_listener parlour_test_support)
add_test(NAME QueryPlans COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/query_plans_test.py)
add_test(NAME GameFolders COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/game_folders_test.py)
parlour_test(client_tests client parlour_console parlour_room parlour_test_support PkgConfig::ncursesw)
set_source_files_properties(client/console/screen/keys_test.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
