# How a folder becomes a target.

# Gives a target the project's warnings and include root. Its files are compiled in batches,
# because reading the Protobuf and gRPC headers is most of the cost of building and of linting.
function(parlour_target target)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_definitions(${target} PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                                           $<$<BOOL:${PARLOUR_WERROR}>:-Werror>)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
endfunction()

# parlour_library(NAME FOLDER [LIBRARY...]): every source file under FOLDER, linked to the
# libraries that it may use and no others.
function(parlour_library name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cc)
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
  parlour_target(${name})
endfunction()
