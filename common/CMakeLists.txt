parlour_library(parlour_result result/* fmt::fmt nlohmann_json::nlohmann_json)
parlour_library(parlour_text text/* parlour_result ICU::uc ICU::i18n Boost::headers)
parlour_library(parlour_lists lists/* parlour_text libcsv)
parlour_library(parlour_crypto crypto/* PkgConfig::sodium)

# Everything that differs between systems is in platform/os.
file(GLOB sources CONFIGURE_DEPENDS platform/*.cc)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS platform/*.h)
if(WIN32)
  set(system windows.cc)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
  set(system posix.cc linux.cc)
else()
  set(system posix.cc generic.cc)
endif()
list(TRANSFORM system PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/platform/os/)
parlour_library_of(parlour_platform "${sources};${system}" "${headers}" parlour_lists parlour_crypto
                   parlour_messages PkgConfig::qrcodegencpp asio)
parlour_library(parlour_rating rating/*)
parlour_library(parlour_tournament tournament/* lemon)
# LEMON uses parts of std::allocator that C++20 removed.
set_source_files_properties(tournament/weighted_matching.cc
                            PROPERTIES COMPILE_OPTIONS -std=c++17 COMPILE_DEFINITIONS LEMON_ONLY_TEMPLATES
                                       SKIP_UNITY_BUILD_INCLUSION ON)

# The puzzles of every game. They do not link Protobuf.
parlour_library(parlour_puzzles games/* parlour_lists parlour_crypto)
parlour_library(parlour_options options/* parlour_puzzles parlour_messages)
