parlour_library(parlour_reference . parlour_lock)
