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

# The same for a program that is shipped. The notices of a download are made from its link map.
function(parlour_program target)
  parlour_target(${target})
  if(PARLOUR_STATIC)
    target_sources(${target} PRIVATE ${static_program_sources})
    target_link_options(${target} PRIVATE LINKER:-Map=${PROJECT_BINARY_DIR}/${target}.map)
  endif()
endfunction()

# parlour_library(NAME PATTERN [LIBRARY...]): a library of the source files that match the pattern,
# such as room/* for that folder and all below it. The build fails if one of them includes a
# project header that belongs neither to it nor, directly or not, to one of the libraries.
function(parlour_library name pattern)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${pattern}.cc)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${pattern}.h)
  parlour_library_of(${name} "${sources}" "${headers}" ${ARGN})
endfunction()

# The same from lists of files.
function(parlour_library_of name sources headers)
  set(allowed ${headers})
  foreach(library IN LISTS ARGN)
    if(library MATCHES "^parlour_")
      get_property(inherited TARGET ${library} PROPERTY PARLOUR_ALLOWED_HEADERS)
      list(APPEND allowed ${inherited})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES allowed)

  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.includes)
  file(CONFIGURE OUTPUT ${stamp}.cmake
       CONTENT "set(files [[${sources};${headers}]])\nset(allowed [[${allowed}]])\n")
  add_custom_command(
    OUTPUT ${stamp}
    COMMAND ${CMAKE_COMMAND} -Droot=${PROJECT_SOURCE_DIR} -Dname=${name} -Dstamp=${stamp}
            -P ${PROJECT_SOURCE_DIR}/deploy/cmake/CheckIncludes.cmake
    DEPENDS ${sources} ${headers} ${stamp}.cmake
    COMMENT "Checking the includes of ${name}")

  add_library(${name} STATIC ${sources} ${stamp})
  set_property(TARGET ${name} PROPERTY PARLOUR_ALLOWED_HEADERS ${allowed})
  target_link_libraries(${name} PUBLIC ${ARGN})
  parlour_target(${name})
endfunction()
