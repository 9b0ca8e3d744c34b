# The real host on a fake clock, with no gRPC in the process.
parlour_library(parlour_harness ${CMAKE_CURRENT_SOURCE_DIR} parlour_host GTest::gmock)
target_compile_options(parlour_harness PRIVATE -O1)
