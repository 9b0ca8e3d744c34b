# Real processes, sockets and folders.
file(GLOB sources CONFIGURE_DEPENDS *.cc)
file(GLOB headers CONFIGURE_DEPENDS *.h)
parlour_library_of(parlour_test_support "${sources}" "${headers}" parlour_platform Threads::Threads)
target_link_libraries(parlour_test_support PRIVATE asio)
target_compile_definitions(parlour_test_support
                           PRIVATE PARLOUR_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_compile_options(parlour_test_support PRIVATE -O0)

# The real service on a fake clock, with no gRPC in the process.
parlour_library(parlour_test_server service/* parlour_calls GTest::gmock)
target_compile_options(parlour_test_server PRIVATE -O1)

# Slow, simple solvers that the fast ones are compared with.
parlour_library(parlour_reference reference/* parlour_puzzles)
