find_package(benchmark CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *_bench.cc)
add_executable(parlour-bench ${sources})
target_link_libraries(parlour-bench PRIVATE benchmark::benchmark_main parlour_store parlour_harness
                                            parlour_test_support)
parlour_target(parlour-bench)

# The puzzle solvers need no Protobuf, and build quickly without it.
file(GLOB sources CONFIGURE_DEPENDS *_puzzles.cc)
add_executable(parlour-puzzle-bench ${sources})
target_link_libraries(parlour-puzzle-bench PRIVATE benchmark::benchmark_main parlour_countdown
                                                   parlour_reference)
parlour_target(parlour-puzzle-bench)
