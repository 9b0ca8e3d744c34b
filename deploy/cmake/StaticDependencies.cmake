# The libraries of a download, under the names that Dependencies.cmake gives them. Each name stands
# for all the archives, of which the linker takes only what is used.

find_package(Threads REQUIRED)
file(GLOB archives ${PARLOUR_STATIC}/lib/*.a)
list(FILTER archives EXCLUDE REGEX "libg(test|mock)")
set(definitions CURL_STATICLIB SODIUM_STATIC U_STATIC_IMPLEMENTATION SPDLOG_COMPILED_LIB
                SPDLOG_FMT_EXTERNAL ASIO_STANDALONE ASIO_NO_DEPRECATED)

if(WIN32)
  enable_language(RC)
  set(static_program_sources ${PROJECT_SOURCE_DIR}/deploy/static/windows.rc)
  list(APPEND archives -lz -lws2_32 -lmswsock -lcrypt32 -lbcrypt -ldbghelp -liphlpapi)
  # A socket that has joined a completion port cannot be passed on to another event loop.
  list(APPEND definitions ASIO_DISABLE_IOCP WIN32_LEAN_AND_MEAN NOGDI NOMINMAX)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
  add_link_options(LINKER:--wrap=mbrtowc LINKER:--undefined=__wrap_mbrtowc) # See os/windows.cc.
else()
  # The download has a size limit, so whatever is unused must go.
  add_compile_options(-ffunction-sections -fdata-sections)
  add_link_options(LINKER:--gc-sections)
  # Debian has static archives of these.
  file(GLOB abseil /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/libabsl_*.a)
  set(static_program_sources ${PROJECT_SOURCE_DIR}/common/platform/os/static_glibc.cc)
  set(debian grpc++_reflection grpc++ grpc gpr upb address_sorting cares re2 protobuf ssl crypto z
             sodium sqlite3 icui18n icuuc csv qrcodegencpp ncursesw tinfo)
  list(TRANSFORM debian PREPEND -l)
  include_directories(SYSTEM /usr/include/qrcodegen)
  list(APPEND archives -ljemalloc ${abseil} ${debian})
endif()

add_library(static_libraries INTERFACE IMPORTED)
list(JOIN archives " " archives)
string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -Wl,--start-group ${archives} ${CMAKE_CXX_STANDARD_LIBRARIES} -Wl,--end-group")
add_link_options(-static)
target_include_directories(static_libraries INTERFACE ${PARLOUR_STATIC}/include)
target_compile_definitions(static_libraries INTERFACE ${definitions})
target_link_libraries(static_libraries INTERFACE Threads::Threads)

foreach(name IN ITEMS asio Boost::headers CLI11::CLI11 CURL::libcurl fmt::fmt gRPC::grpc++
        gRPC::grpc++_reflection ICU::i18n ICU::uc lemon libcsv nlohmann_json::nlohmann_json
        OpenSSL::SSL PkgConfig::ncursesw PkgConfig::qrcodegencpp PkgConfig::sodium
        prometheus-cpp::pull protobuf::libprotobuf spdlog::spdlog SQLite3::SQLite3)
  add_library(${name} ALIAS static_libraries)
endforeach()

# The generators are this machine's own.
function(import_program name program)
  find_program(${program}_path ${program} REQUIRED)
  add_executable(${name} IMPORTED)
  set_target_properties(${name} PROPERTIES IMPORTED_LOCATION ${${program}_path})
endfunction()
import_program(protobuf::protoc protoc)
import_program(gRPC::grpc_cpp_plugin grpc_cpp_plugin)
