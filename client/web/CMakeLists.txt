# Builds the web client with npm, and turns its files into C++ for the server to link.
find_program(NPM npm REQUIRED)
set(web ${CMAKE_CURRENT_SOURCE_DIR})
set(installed ${web}/node_modules/.package-lock.json)
add_custom_command(
  OUTPUT ${installed}
  COMMAND ${NPM} ci --ignore-scripts --no-audit --no-fund --loglevel=error
  DEPENDS ${web}/package-lock.json
  WORKING_DIRECTORY ${web}
  COMMENT "Installing the web client's npm packages")

set(python ${PROJECT_SOURCE_DIR}/client/python)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS public/* scripts/* src/*.css src/*.json src/*.py src/*.tsx
     ${PROJECT_SOURCE_DIR}/proto/*.proto ${PROJECT_SOURCE_DIR}/docs/* ${python}/combo_lock/*.py
     ${python}/parlour/*.py ${python}/parlour/*.txt)
list(APPEND sources ${python}/pyproject.toml)
# src/generated is made by this step, so its files must not be among the step's inputs.
foreach(folder IN ITEMS account admin api compete games players room shared teach tools ui)
  file(GLOB_RECURSE modules CONFIGURE_DEPENDS src/${folder}/*.ts)
  list(APPEND sources ${modules})
endforeach()
set(bundle ${CMAKE_CURRENT_BINARY_DIR}/bundle)
set(embedded ${PROJECT_BINARY_DIR}/generated/web_files.cc)
set(embed ${PROJECT_SOURCE_DIR}/deploy/cmake/EmbedWebFiles.cmake)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${bundle}
  COMMAND ${CMAKE_COMMAND} -E env PROTOC=$<TARGET_FILE:protobuf::protoc>
          ${NPM} run --silent build -- ${bundle}
  COMMAND ${CMAKE_COMMAND} -Dfolder=${bundle} -Doutput=${embedded} -P ${embed}
  DEPENDS ${installed} ${sources} ${embed}
  WORKING_DIRECTORY ${web}
  COMMENT "Building the web client")

add_library(parlour_web_files STATIC ${embedded})
target_include_directories(parlour_web_files PRIVATE ${PROJECT_SOURCE_DIR})
