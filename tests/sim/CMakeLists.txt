# The simulator and the threads test. Neither has gRPC in its process.
parlour_library(parlour_sim model parlour_harness)

add_executable(parlour-sim main.cc)
target_link_libraries(parlour-sim PRIVATE parlour_sim)
parlour_target(parlour-sim)
add_test(NAME Simulator.NothingIsLostRepeatedOrLeaked COMMAND parlour-sim --seeds 300)
set_tests_properties(Simulator.NothingIsLostRepeatedOrLeaked PROPERTIES TIMEOUT 180)

parlour_test(sim_tests planted parlour_sim)
parlour_test(threads_tests threads parlour_harness parlour_store parlour_system parlour_test_support)
