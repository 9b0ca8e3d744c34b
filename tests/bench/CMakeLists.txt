find_package(benchmark CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *_bench.cc)
add_executable(parlour-bench ${sources})
target_link_libraries(parlour-bench PRIVATE benchmark::benchmark_main parlour_store parlour_test_server
                                            parlour_test_support)
parlour_target(parlour-bench)

# The puzzle solvers need no Protobuf, and build quickly without it.
file(GLOB sources CONFIGURE_DEPENDS *_puzzles.cc)
add_executable(parlour-puzzle-bench ${sources})
target_link_libraries(parlour-puzzle-bench PRIVATE benchmark::benchmark_main parlour_puzzles
                                                   parlour_reference)
parlour_target(parlour-puzzle-bench)

file(GLOB sources CONFIGURE_DEPENDS load/*.cc)
add_executable(parlour-load ${sources})
target_link_libraries(parlour-load PRIVATE parlour_stubs parlour_test_support CLI11::CLI11 Boost::headers)
set_source_files_properties(load/websocket_transport.cc PROPERTIES COMPILE_OPTIONS -O1) # Beast is slow to optimise.
parlour_target(parlour-load)
set_source_files_properties(load/options.cc PROPERTIES COMPILE_OPTIONS -O0) # CLI11 is slow.
add_dependencies(parlour-load parlour-server)

# These fail if an event is not delivered correctly. Their timings are ignored.
foreach(workload turns race class idle rooms history soak crowd neighbours)
  add_test(NAME Load.${workload} COMMAND parlour-load ${workload} --rooms 2 --seconds 1 --events 4000)
endforeach()
foreach(transport unary play websocket)
  add_test(NAME Load.full.${transport} COMMAND parlour-load full --transport ${transport} --views --seconds 1)
endforeach()
