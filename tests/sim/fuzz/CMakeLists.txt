# `./run fuzz` builds the program itself, with Clang. This target shows the file to the lint.
add_library(answer_fuzzer OBJECT answer_fuzzer.cc)
target_link_libraries(answer_fuzzer PRIVATE parlour_countdown)
parlour_target(answer_fuzzer)
