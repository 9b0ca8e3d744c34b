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

file(GLOB sources CONFIGURE_DEPENDS bare/*.cc)
add_executable(parlour-bare ${sources})
target_link_libraries(parlour-bare PRIVATE parlour_stubs Boost::headers)
parlour_target(parlour-bare)

pkg_check_modules(nghttp2 REQUIRED IMPORTED_TARGET libnghttp2)
file(GLOB sources CONFIGURE_DEPENDS load/*.cc)
list(FILTER sources EXCLUDE REGEX "/main.cc$")
add_library(parlour_load STATIC ${sources})
target_link_libraries(parlour_load PUBLIC parlour_stubs parlour_test_support CLI11::CLI11 Boost::headers PkgConfig::nghttp2)
set_source_files_properties(load/websocket_transport.cc PROPERTIES COMPILE_OPTIONS -O1) # Beast is slow to optimise.
set_source_files_properties(load/options.cc PROPERTIES COMPILE_OPTIONS -O0) # CLI11 is slow.
parlour_target(parlour_load)

add_executable(parlour-load load/main.cc)
target_link_libraries(parlour-load PRIVATE parlour_load)
parlour_target(parlour-load)
add_dependencies(parlour-load parlour-server parlour-bare)

file(GLOB sources CONFIGURE_DEPENDS school/*.cc)
add_executable(parlour-school ${sources})
target_link_libraries(parlour-school PRIVATE parlour_load parlour_store parlour_test_server)
target_compile_options(parlour-school PRIVATE -O0) # The time goes in the libraries.
parlour_target(parlour-school)
add_dependencies(parlour-school parlour-server)
add_test(NAME Load.school COMMAND parlour-school 1 1)

# These fail if an event is not delivered correctly. Their timings are ignored.
foreach(workload turns race class idle rooms history soak crowd neighbours)
  add_test(NAME Load.${workload} COMMAND parlour-load ${workload} --rooms 2 --seconds 1 --events 4000)
endforeach()
foreach(transport play websocket)
  add_test(NAME Load.bare.${transport} COMMAND parlour-load race --bare --transport ${transport} --rooms 2 --seconds 1)
endforeach()
foreach(transport unary play http2 websocket)
  add_test(NAME Load.full.${transport} COMMAND parlour-load full --transport ${transport} --views --seconds 1)
endforeach()
