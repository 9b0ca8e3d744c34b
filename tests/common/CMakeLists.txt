parlour_test(common_tests . parlour_countdown parlour_lock parlour_number
             nlohmann_json::nlohmann_json)
