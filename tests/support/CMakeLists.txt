parlour_library(parlour_test_support ${CMAKE_CURRENT_SOURCE_DIR} fmt::fmt Threads::Threads)
target_link_libraries(parlour_test_support PRIVATE asio)
target_compile_definitions(parlour_test_support
                           PRIVATE PARLOUR_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_compile_options(parlour_test_support PRIVATE -O0)
