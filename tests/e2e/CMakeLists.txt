# Tests that run the real programs.

function(parlour_e2e_test name folders)
  parlour_test(${name} "${folders}" parlour_test_support nlohmann_json::nlohmann_json ${ARGN})
  add_dependencies(${name} parlour parlour-server)
endfunction()

pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)
parlour_e2e_test(e2e_tests "api;console;faults" parlour_stubs parlour_puzzles parlour_api)
parlour_e2e_test(screen_tests screen parlour_stubs parlour_puzzles PkgConfig::vterm)
parlour_e2e_test(discovery_tests discovery parlour_platform)
parlour_e2e_test(alerts_tests alerts parlour_stubs parlour_store asio)
parlour_e2e_test(operations_tests operations parlour_stubs parlour_health_stubs parlour_api
                 parlour_telemetry)

# Python tests that import from deploy/scripts. They run on Debian's own interpreter, since another
# on the PATH would not see python3-protobuf.
foreach(test IN ITEMS docs/guide docs/links docs/reference released/protos)
  string(REPLACE / . name ${test})
  add_test(NAME ${name} COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/${test}_test.py)
  set(environment PYTHONPATH=${PROJECT_SOURCE_DIR}/deploy/scripts
                  PARLOUR_BIN_DIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77
                                          TIMEOUT 180)
endforeach()

# Adds each FOLDER/NAME_test.py as the test PREFIX.NAME. Further arguments are the tests' properties.
function(parlour_python_tests prefix folder python)
  set(here ${CMAKE_CURRENT_SOURCE_DIR})
  set(environment PYTHONPATH=${PROJECT_SOURCE_DIR}/client/python:${here}/python:${here}/transports
                  PARLOUR_BIN_DIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY} PARLOUR_BUILD_DIR=${PROJECT_BINARY_DIR})
  file(GLOB files CONFIGURE_DEPENDS RELATIVE ${here}/${folder} ${folder}/*_test.py)
  list(TRANSFORM files REPLACE "_test.py$" "")
  foreach(name IN LISTS files)
    add_test(NAME ${prefix}.${name} COMMAND ${python} -B -m unittest -v ${name}_test WORKING_DIRECTORY ${here}/${folder})
    set_tests_properties(${prefix}.${name} PROPERTIES TIMEOUT 180 ENVIRONMENT "${environment}" ${ARGN})
  endforeach()
endfunction()

parlour_python_tests(Admin admin /usr/bin/python3)
# The Python package, on Debian's gRPC and on conda-forge's.
parlour_python_tests(Python.debian python /usr/bin/python3)
parlour_python_tests(Python.conda python "${CMAKE_CURRENT_SOURCE_DIR}/python/if_present.sh;${PROJECT_SOURCE_DIR}/build/tools/bin/python3")
# Each install writes its manifest into the build folder.
parlour_python_tests(Install install /usr/bin/python3 RESOURCE_LOCK install_manifest)
parlour_python_tests(Transports transports /usr/bin/python3)
# One of its tests must fill a socket's buffers before the kernel drops that connection, in 15 seconds.
set_tests_properties(Transports.play PROPERTIES RUN_SERIAL ON)
# The examples are built inside the checkout, so one test builds them before the others use them.
parlour_python_tests(Languages examples /usr/bin/python3 TIMEOUT 300)
set_tests_properties(Languages.page PROPERTIES FIXTURES_SETUP built_examples)
set_tests_properties(Languages.examples Languages.one_room PROPERTIES FIXTURES_REQUIRED built_examples)

# The web client. Any further arguments are environment variables.
function(parlour_web_test name file)
  add_test(NAME Web.${name} COMMAND node --test tests/${file}.test.js
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/client/web)
  set_tests_properties(Web.${name} PROPERTIES TIMEOUT 600
                       ENVIRONMENT "PARLOUR_BIN_DIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY};${ARGN}")
endfunction()

parlour_web_test(RandomPlay random_play)
parlour_web_test(Engines engines)
parlour_web_test(Units units)

# Together the suites take longest, so they start first. Only two run at a time, because a
# third browser would starve them of processor time.
file(GLOB suites CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/client/web/tests/suites/*.js)
set(lane 0)
foreach(file IN LISTS suites)
  math(EXPR lane "1 - ${lane}")
  get_filename_component(suite ${file} NAME_WE)
  parlour_web_test(${suite} web PARLOUR_SUITE=${suite})
  set_tests_properties(Web.${suite} PROPERTIES COST 1000 RESOURCE_LOCK browser${lane})
endforeach()
