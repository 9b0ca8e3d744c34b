parlour_library(parlour_base base/* fmt::fmt ICU::uc ICU::i18n Boost::headers libcsv PkgConfig::sodium
                PkgConfig::utf8proc)
parlour_library(parlour_platform platform/* parlour_base parlour_messages PkgConfig::qrcodegencpp)
parlour_library(parlour_rating rating/*)
parlour_library(parlour_tournament tournament/* lemon)
# LEMON uses parts of std::allocator that C++20 removed.
set_source_files_properties(tournament/weighted_matching.cc
PROPERTIES COMPILE_OPTIONS -std=c++17 COMPILE_DEFINITIONS LEMON_ONLY_TEMPLATES
                                       SKIP_UNITY_BUILD_INCLUSION ON)

# The puzzles of every game. They do not link Protobuf.
parlour_library(parlour_puzzles games/* parlour_base Boost::headers)
