# Messages and gRPC stubs are separate targets, so that code which needs only messages does not link gRPC.

set(generated ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated})
file(GLOB api_protos CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} parlour/v1/*.proto)
set(service_protos ${api_protos})
list(FILTER service_protos INCLUDE REGEX "_service\\.proto$")

# proto_library(NAME cpp|grpc ROOT PROTO...) compiles the given files, which are relative to ROOT.
function(proto_library name language root)
  set(suffix pb)
  set(plugin)
  if(language STREQUAL grpc)
    set(suffix grpc.pb)
    set(plugin --plugin=protoc-gen-grpc=$<TARGET_FILE:gRPC::grpc_cpp_plugin>)
  endif()
  list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE inputs)
  list(TRANSFORM ARGN REPLACE "(.+)\\.proto$" "${generated}/\\1.${suffix}.cc" OUTPUT_VARIABLE sources)
  list(TRANSFORM sources REPLACE "\\.cc$" ".h" OUTPUT_VARIABLE headers)
  add_custom_command(
    OUTPUT ${sources} ${headers}
    COMMAND protobuf::protoc -I ${root} ${plugin} --${language}_out=${generated} ${inputs}
    DEPENDS ${inputs}
    COMMENT "Generating ${name}")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} SYSTEM PUBLIC ${generated})
  target_link_libraries(${name} PUBLIC protobuf::libprotobuf)
endfunction()

proto_library(parlour_messages cpp ${CMAKE_CURRENT_SOURCE_DIR} ${api_protos})

proto_library(parlour_records cpp ${CMAKE_CURRENT_SOURCE_DIR} parlour/store/v1/record.proto)
target_link_libraries(parlour_records PUBLIC parlour_messages)

proto_library(parlour_stubs grpc ${CMAKE_CURRENT_SOURCE_DIR} ${service_protos})
target_link_libraries(parlour_stubs PUBLIC parlour_messages gRPC::grpc++)
target_compile_options(parlour_stubs PRIVATE -O1)
set_target_properties(parlour_stubs PROPERTIES UNITY_BUILD ON)

set(health ${PROJECT_SOURCE_DIR}/server/transport/grpc grpc/health/v1/health.proto)
proto_library(parlour_health_messages cpp ${health})
proto_library(parlour_health_stubs grpc ${health})
target_link_libraries(parlour_health_stubs PUBLIC parlour_health_messages gRPC::grpc++)
