parlour_library(parlour_base base fmt::fmt PkgConfig::sodium PkgConfig::utf8proc)
parlour_library(parlour_lock lock parlour_base)
parlour_library(parlour_number number parlour_base)
parlour_library(parlour_countdown countdown parlour_base)
