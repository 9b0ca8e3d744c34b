parlour_library(parlour_result result/* fmt::fmt nlohmann_json::nlohmann_json)
parlour_library(parlour_text text/* parlour_result ICU::uc ICU::i18n Boost::headers)
parlour_library(parlour_lists lists/* parlour_text libcsv)
parlour_library(parlour_crypto crypto/* PkgConfig::sodium)
parlour_library(parlour_platform platform/* parlour_lists parlour_crypto parlour_messages PkgConfig::qrcodegencpp)
parlour_library(parlour_rating rating/*)
parlour_library(parlour_tournament tournament/* lemon)
# LEMON uses parts of std::allocator that C++20 removed.
set_source_files_properties(tournament/weighted_matching.cc
                            PROPERTIES COMPILE_OPTIONS -std=c++17 COMPILE_DEFINITIONS LEMON_ONLY_TEMPLATES
                                       SKIP_UNITY_BUILD_INCLUSION ON)

# The puzzles of every game. They do not link Protobuf.
parlour_library(parlour_puzzles games/* parlour_lists parlour_crypto)
parlour_library(parlour_options options/* parlour_puzzles parlour_messages)
