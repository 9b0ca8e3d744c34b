parlour_library(parlour_link link parlour_base parlour_machine)
target_link_libraries(parlour_link PRIVATE parlour_stubs asio PkgConfig::utf8proc)

parlour_library(parlour_console console parlour_link parlour_countdown parlour_lock parlour_number)
target_link_libraries(parlour_console PRIVATE asio PkgConfig::utf8proc)

parlour_library(parlour_screen screen parlour_console)
target_link_libraries(parlour_screen PRIVATE PkgConfig::ncursesw PkgConfig::utf8proc)
# The macros of ncurses take everyday words, such as `lines` and `erase`.
set_source_files_properties(screen/terminal.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

parlour_library(parlour_lab lab parlour_lock)

parlour_library(parlour_commands commands parlour_screen parlour_lab)
target_link_libraries(parlour_commands PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

# The client waits on people and the network, so optimising it hard would only slow the build.
foreach(layer parlour_link parlour_console parlour_screen parlour_commands)
  target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-Og>)
endforeach()

add_executable(parlour main.cc)
target_link_libraries(parlour PRIVATE parlour_commands)
parlour_target(parlour)
