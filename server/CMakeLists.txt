parlour_library(parlour_games games parlour_records parlour_lock parlour_number parlour_countdown)
parlour_library(parlour_room room parlour_games)
parlour_library(parlour_host host parlour_room Threads::Threads)
parlour_library(parlour_store store parlour_host parlour_rating SQLite::SQLite3 spdlog::spdlog)
parlour_library(parlour_alerts alerts parlour_host CURL::libcurl nlohmann_json::nlohmann_json
                spdlog::spdlog)
parlour_library(parlour_system system parlour_host parlour_machine asio)
parlour_library(parlour_lan lan parlour_base parlour_machine asio spdlog::spdlog)
parlour_library(parlour_rpc rpc parlour_host parlour_stubs parlour_health_messages
                gRPC::grpc++_reflection)

add_executable(parlour-server main.cc options.cc)
target_link_libraries(parlour-server PRIVATE parlour_rpc parlour_store parlour_system parlour_alerts
                                             parlour_lan CLI11::CLI11)
parlour_target(parlour-server)
set_target_properties(parlour-server PROPERTIES UNITY_BUILD OFF) # CLI11 is slow, and seldom changes.
set_source_files_properties(options.cc PROPERTIES COMPILE_OPTIONS -O0)
