parlour_library(parlour_reference .)
