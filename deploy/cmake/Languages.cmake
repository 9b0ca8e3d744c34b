# Writes languages.inc, which has a Language of server/room/languages.h for each file of messages.

file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/client/web/src/messages/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
set(rows "")
foreach(file IN LISTS files)
  get_filename_component(code ${file} NAME_WE)
  file(READ ${file} messages)
  foreach(entry IN ITEMS adjectives animals name_pattern not_in_codes)
    string(JSON text GET "${messages}" language.${entry})
    set(${entry} "R\"(${text})\"")
  endforeach()
  string(APPEND rows
         "{\"${code}\", WordsOf(${adjectives}), WordsOf(${animals}), ${name_pattern}, WordsOf(${not_in_codes})},\n")
endforeach()
file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/languages/languages.inc CONTENT "${rows}" @ONLY)
