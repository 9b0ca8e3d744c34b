cmake_minimum_required(VERSION 3.22)
project(Parlour VERSION 1.2.0 LANGUAGES C CXX)

option(PARLOUR_TESTS "Build the tests" ON)
option(PARLOUR_WERROR "Treat compiler warnings as errors" OFF)

include(deploy/cmake/Toolchain.cmake)
include(deploy/cmake/Dependencies.cmake)
include(deploy/cmake/Targets.cmake)

add_subdirectory(proto)
add_subdirectory(common)
add_subdirectory(client/web)
add_subdirectory(server)
add_subdirectory(client/console)
add_subdirectory(deploy/manual)
include(deploy/cmake/Install.cmake)

if(PARLOUR_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
