find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

# parlour_test(NAME FOLDERS [LIBRARY...]): one test program from every source file under FOLDERS.
function(parlour_test name folders)
  list(TRANSFORM folders APPEND /*.cc)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folders})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE GTest::gmock GTest::gtest_main ${ARGN})
  target_compile_definitions(${name} PRIVATE PARLOUR_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                             PARLOUR_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
  target_compile_options(${name} PRIVATE -O0) # Tests take longer to optimise than to run.
  parlour_target(${name})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 180)
endfunction()

add_subdirectory(support)
add_subdirectory(unit)
add_subdirectory(sim)
add_subdirectory(e2e)
add_subdirectory(bench)
