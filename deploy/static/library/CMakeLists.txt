# Compiles the list FILES into the static library NAME, for deploy/scripts/libraries.sh.
cmake_minimum_required(VERSION 3.22)
project(Library LANGUAGES C CXX)

add_library(${NAME} STATIC ${FILES})
install(TARGETS ${NAME})
