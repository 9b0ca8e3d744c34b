# Keeps dependencies running one way. Targets.cmake runs this for each library as it is built.
cmake_minimum_required(VERSION 3.22)

include(${stamp}.cmake) # Sets `files` and `allowed`.
foreach(file IN LISTS files)
  if(file)
    file(STRINGS ${file} includes REGEX "^#include \"(client|common|server|tests)/")
    list(TRANSFORM includes REPLACE "^#include \"([^\"]+)\".*" "\\1")
    foreach(header IN LISTS includes)
      if(NOT "${root}/${header}" IN_LIST allowed)
        message(FATAL_ERROR "${file} includes ${header}, which ${name} may not depend on.")
      endif()
    endforeach()
  endif()
endforeach()
file(TOUCH ${stamp})
