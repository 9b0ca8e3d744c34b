# Language level, output folders and the tools that make a build quicker where they are installed.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

set(PARLOUR_SANITIZE "" CACHE STRING "address (ASan and UBSan), thread (TSan), fuzz (Clang's libFuzzer), or empty")
if(PARLOUR_SANITIZE STREQUAL "address")
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
elseif(PARLOUR_SANITIZE STREQUAL "fuzz")
  set(sanitizers -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
elseif(PARLOUR_SANITIZE STREQUAL "thread")
  # GCC warns that TSan does not follow Asio's fences.
  set(sanitizers -fsanitize=thread $<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
elseif(PARLOUR_SANITIZE)
  message(FATAL_ERROR "PARLOUR_SANITIZE is address, thread or fuzz, not ${PARLOUR_SANITIZE}.")
endif()
if(PARLOUR_SANITIZE)
  add_compile_options(${sanitizers} -O1 -g1 -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Relative paths let every build folder of a checkout share one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
if(HAVE_MOLD AND NOT PARLOUR_STATIC)
  add_link_options(-fuse-ld=mold)
endif()
add_link_options(LINKER:--as-needed)
