find_package(benchmark CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *_bench.cc)
add_executable(parlour-bench ${sources})
target_link_libraries(parlour-bench PRIVATE benchmark::benchmark_main parlour_store parlour_harness
                                            parlour_test_support)
parlour_target(parlour-bench)
