# The simulator and the threads test. Neither has gRPC in its process.
parlour_library(parlour_sim model/* parlour_test_server)

add_executable(parlour-sim main.cc)
target_link_libraries(parlour-sim PRIVATE parlour_sim)
parlour_target(parlour-sim)
add_test(NAME Simulator.NothingIsLostRepeatedOrLeaked COMMAND parlour-sim --seeds 300)
set_tests_properties(Simulator.NothingIsLostRepeatedOrLeaked PROPERTIES TIMEOUT 180)

parlour_test(sim_tests planted parlour_sim)
parlour_test(threads_tests threads parlour_test_server parlour_store parlour_event_loop parlour_test_support)

# `./run fuzz` builds the fuzzer itself, with Clang. This target lets the lint see the file.
add_library(answer_fuzzer OBJECT fuzz/answer_fuzzer.cc)
target_link_libraries(answer_fuzzer PRIVATE parlour_puzzles)
parlour_target(answer_fuzzer)
