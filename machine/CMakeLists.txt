parlour_library(parlour_machine ${CMAKE_CURRENT_SOURCE_DIR} parlour_messages)
