pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)
parlour_test(screen_tests ${CMAKE_CURRENT_SOURCE_DIR} parlour_test_support parlour_screen
             parlour_stubs PkgConfig::vterm)
add_dependencies(screen_tests parlour parlour-server)
