cmake_minimum_required(VERSION 3.22)
project(Parlour VERSION 1.0.0 LANGUAGES C CXX)

option(PARLOUR_TESTS "Build the tests" ON)
option(PARLOUR_WERROR "Treat compiler warnings as errors" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(proto)
add_subdirectory(common)
add_subdirectory(machine)
add_subdirectory(server)
add_subdirectory(client)
add_subdirectory(tools/manual)
include(cmake/Install.cmake)

if(PARLOUR_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
