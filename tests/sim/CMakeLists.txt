# The simulator and the threads test. Neither has gRPC in its process.
parlour_library(parlour_sim model/* parlour_test_server parlour_store parlour_test_support)

add_executable(parlour-sim main.cc)
target_link_libraries(parlour-sim PRIVATE parlour_sim)
parlour_target(parlour-sim)
add_test(NAME Simulator.NothingIsLostRepeatedOrLeaked COMMAND parlour-sim --seeds 300)
add_test(NAME Simulator.NorOverSqlite COMMAND parlour-sim --sqlite --seed 1000 --seeds 40)
set_tests_properties(Simulator.NothingIsLostRepeatedOrLeaked Simulator.NorOverSqlite PROPERTIES TIMEOUT 180)

parlour_test(sim_tests planted parlour_sim)
parlour_test(threads_tests threads parlour_test_server parlour_store parlour_event_loop parlour_test_support)

parlour_library(parlour_fuzz_targets fuzz/targets/* parlour_console parlour_config parlour_room)
parlour_test(fuzz_tests fuzz/seeded parlour_fuzz_targets)

# `./run fuzz` links this with libFuzzer, under Clang. Elsewhere it is only compiled, for the lint.
if(PARLOUR_SANITIZE STREQUAL "fuzz")
  add_executable(parlour-fuzz fuzz/main.cc)
  target_link_options(parlour-fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(parlour-fuzz OBJECT fuzz/main.cc)
endif()
target_link_libraries(parlour-fuzz PRIVATE parlour_fuzz_targets)
parlour_target(parlour-fuzz)
