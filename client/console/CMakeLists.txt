parlour_library(parlour_api api/* parlour_platform)
target_link_libraries(parlour_api PRIVATE parlour_stubs asio)

# The games are in the same library as the rest: they draw with its parts, and it calls them.
set(folders session plain screen commands games)
list(TRANSFORM folders APPEND /*.cc OUTPUT_VARIABLE sources)
list(TRANSFORM folders APPEND /*.h OUTPUT_VARIABLE headers)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${sources})
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${headers})
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "/(terminal|terminal_restore|keys)\\.cc$")
else()
  list(FILTER sources EXCLUDE REGEX "/no_terminal\\.cc$")
endif()
parlour_library_of(parlour_console "${sources}" "${headers}" parlour_api parlour_options parlour_tournament)
target_link_libraries(parlour_console PRIVATE asio CLI11::CLI11 nlohmann_json::nlohmann_json
                                              PkgConfig::ncursesw)
# The macros of ncurses take everyday words, such as `lines` and `erase`.
set_source_files_properties(screen/terminal.cc screen/typing/keys.cc
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The console waits on people and the network, so optimising it hard would only slow the build.
foreach(library parlour_api parlour_console)
  target_compile_options(${library} PRIVATE $<$<CONFIG:Release>:-Og>)
endforeach()

add_executable(parlour main.cc)
target_link_libraries(parlour PRIVATE parlour_console)
parlour_program(parlour)
