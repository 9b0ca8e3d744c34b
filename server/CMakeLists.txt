# Dependencies run one way: transport -> service -> room -> games -> common, and store -> service.
parlour_library(parlour_telemetry telemetry/* parlour_text spdlog::spdlog prometheus-cpp::pull)
parlour_library(parlour_games games/* parlour_records parlour_options)
parlour_library(parlour_room room/* parlour_games)
include(${PROJECT_SOURCE_DIR}/deploy/cmake/Languages.cmake)
target_include_directories(parlour_room SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/languages)
parlour_library(parlour_service service/* parlour_room parlour_telemetry parlour_tournament parlour_rating
                Boost::headers Threads::Threads)
parlour_library(parlour_store store/* parlour_service parlour_platform parlour_rating SQLite3::SQLite3)
parlour_library(parlour_alerts alerts/* parlour_service asio CURL::libcurl nlohmann_json::nlohmann_json)
parlour_library(parlour_discovery discovery/* parlour_telemetry parlour_platform asio)
parlour_library(parlour_event_loop event_loop parlour_service parlour_platform asio)

parlour_library(parlour_listener transport/listener/* parlour_telemetry parlour_platform asio OpenSSL::SSL)
file(GLOB sources CONFIGURE_DEPENDS transport/*.cc)
file(GLOB headers CONFIGURE_DEPENDS transport/*.h)
parlour_library_of(parlour_calls "${sources}" "${headers}" parlour_service)
parlour_library(parlour_http transport/http/* parlour_calls parlour_listener Boost::headers OpenSSL::SSL
                nlohmann_json::nlohmann_json)
# Beast is slow to compile. As a unit of its own, it is rebuilt less often.
set_source_files_properties(transport/http/server.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(parlour_http PRIVATE parlour_web_files)
parlour_library(parlour_grpc transport/grpc/* parlour_calls parlour_listener parlour_health_stubs gRPC::grpc++_reflection)
if(TARGET absl::log_initialize) # Newer gRPC logs through Abseil.
  target_link_libraries(parlour_grpc PRIVATE absl::log_globals absl::log_initialize
                                             absl::log_sink_registry)
endif()

parlour_library(parlour_config config/* parlour_alerts parlour_http parlour_store Boost::headers CLI11::CLI11
                OpenSSL::SSL)
# CLI11 is slow to optimise, and runs once. But the linker takes one copy of each inline function for
# the whole server, std::string's included, so they must not be left wholly unoptimised.
target_compile_options(parlour_config PRIVATE -O1)

file(GLOB sources program.cc reload.cc serve.cc)
file(GLOB headers program.h reload.h serve.h)
parlour_library_of(parlour_server_program "${sources}" "${headers}" parlour_config parlour_discovery
                   parlour_event_loop parlour_grpc parlour_store)

add_executable(parlour-server main.cc)
target_link_libraries(parlour-server PRIVATE parlour_server_program)
parlour_program(parlour-server)

# gRPC allocates for every message, and jemalloc does that for less. The sanitizers bring their own.
find_library(JEMALLOC jemalloc)
if(JEMALLOC AND NOT PARLOUR_SANITIZE AND NOT PARLOUR_STATIC)
  target_link_libraries(parlour-server PRIVATE ${JEMALLOC})
endif()
