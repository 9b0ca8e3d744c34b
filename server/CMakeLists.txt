parlour_library(parlour_log log parlour_base spdlog::spdlog)
parlour_library(parlour_metrics metrics parlour_base prometheus-cpp::pull)
parlour_library(parlour_games games parlour_records parlour_lock parlour_number parlour_countdown)
parlour_library(parlour_room room parlour_games)
parlour_library(parlour_host host parlour_room parlour_log parlour_metrics Threads::Threads)
parlour_library(parlour_store store parlour_host parlour_rating SQLite3::SQLite3)
parlour_library(parlour_alerts alerts parlour_host CURL::libcurl nlohmann_json::nlohmann_json)
parlour_library(parlour_system system parlour_host parlour_machine asio)
parlour_library(parlour_lan lan parlour_log parlour_machine asio)
parlour_library(parlour_rpc rpc parlour_host parlour_stubs parlour_health_stubs
                gRPC::grpc++_reflection)
if(TARGET absl::log_initialize) # Newer gRPC logs through Abseil.
  target_link_libraries(parlour_rpc PRIVATE absl::log_globals absl::log_initialize
                                            absl::log_sink_registry)
endif()
parlour_library(parlour_health health parlour_base parlour_health_stubs)
parlour_library(parlour_config config parlour_alerts parlour_system CLI11::CLI11 OpenSSL::SSL)
# CLI11 is slow to optimise, and runs once. But the linker takes one copy of each inline function for
# the whole server, std::string's included, so they must not be left wholly unoptimised.
target_compile_options(parlour_config PRIVATE -O1)

add_executable(parlour-server main.cc)
target_link_libraries(parlour-server PRIVATE parlour_config parlour_health parlour_lan parlour_rpc
                                             parlour_store)
parlour_target(parlour-server)

# gRPC allocates for every message, and jemalloc does that for less. The sanitizers bring their own.
find_library(JEMALLOC jemalloc)
if(JEMALLOC AND NOT PARLOUR_SANITIZE)
  target_link_libraries(parlour-server PRIVATE ${JEMALLOC})
endif()
