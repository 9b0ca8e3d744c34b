# The libraries that the two programs need. deploy/scripts/packages lists their Debian names.

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

# Newer systems ship Protobuf's own CMake package; Debian 12 has only CMake's find module.
find_package(Protobuf CONFIG QUIET)
if(NOT Protobuf_FOUND)
  find_package(Protobuf MODULE REQUIRED)
endif()
find_package(gRPC CONFIG REQUIRED)
find_package(SQLite3 REQUIRED)
if(NOT TARGET SQLite3::SQLite3) # Newer CMakes warn of the old name.
  add_library(SQLite3::SQLite3 ALIAS SQLite::SQLite3)
endif()
find_package(CURL 7.87 REQUIRED)
find_package(fmt CONFIG REQUIRED)
if(fmt_VERSION VERSION_GREATER_EQUAL 12.2) # Its fmt/core.h has fmt::format only on request.
  target_compile_definitions(fmt::fmt INTERFACE FMT_DEPRECATED_HEAVY_CORE)
endif()
find_package(spdlog CONFIG REQUIRED)
find_package(prometheus-cpp CONFIG REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(Boost CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(qrcodegencpp REQUIRED IMPORTED_TARGET qrcodegencpp)
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)

# libcsv has neither a CMake package nor a pkg-config file.
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
add_library(libcsv UNKNOWN IMPORTED)
set_target_properties(libcsv PROPERTIES IMPORTED_LOCATION ${CSV_LIBRARY}
                                        INTERFACE_INCLUDE_DIRECTORIES ${CSV_INCLUDE_DIR})

# Only LEMON's templates are used, so nothing of it is linked.
find_path(LEMON_INCLUDE_DIR lemon/matching.h REQUIRED)
add_library(lemon INTERFACE)
target_include_directories(lemon SYSTEM INTERFACE ${LEMON_INCLUDE_DIR})

# Standalone Asio ships no CMake package.
find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
add_library(asio INTERFACE)
target_include_directories(asio SYSTEM INTERFACE ${ASIO_INCLUDE_DIR})
target_compile_definitions(asio INTERFACE ASIO_STANDALONE ASIO_NO_DEPRECATED)
target_link_libraries(asio INTERFACE Threads::Threads)
