# The unit tests that can run on Windows. `./run test windows` builds them, and runs them under Wine.
set(tests ${PROJECT_SOURCE_DIR}/tests)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${tests}/unit/common/*.cc ${tests}/unit/server/*.cc
     ${tests}/support/reference/*.cc ${tests}/support/service/*.cc)
list(FILTER sources EXCLUDE REGEX "/linux_test\\.cc$")
add_executable(unit_tests EXCLUDE_FROM_ALL ${sources} ${tests}/support/temp_folder.cc)
target_link_libraries(unit_tests PRIVATE parlour_calls parlour_store parlour_listener
                      ${PARLOUR_STATIC}/lib/libgmock_main.a ${PARLOUR_STATIC}/lib/libgmock.a
                      ${PARLOUR_STATIC}/lib/libgtest.a)
target_compile_definitions(unit_tests PRIVATE PARLOUR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(unit_tests PRIVATE -O0)
parlour_program(unit_tests)
# Larger batches overflow the tables of a Windows object file.
set_target_properties(unit_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 5)
