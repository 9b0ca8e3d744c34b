parlour_test(common_tests . parlour_countdown parlour_lock parlour_number parlour_reference
             parlour_rating nlohmann_json::nlohmann_json)
