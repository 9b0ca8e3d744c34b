#include "tests/bench/load/options.h"

#include <CLI/CLI.hpp>
#include <map>

namespace parlour::load {

std::variant<Options, int> ReadOptions(int argc, char** argv) {
  const std::map<std::string, Options> usual{
      {"turns", {.workload = {.rooms = 250, .seats = 4}, .seconds = 5}},
      {"race", {.workload = {.rooms = 250, .seats = 4, .racing = true}, .seconds = 5}},
      {"class", {.workload = {.rooms = 30, .seats = 30, .racing = true}, .seconds = 5}},
      {"full",
       {.workload = {.rooms = 1, .seats = 64, .spectators = 200, .racing = true}, .seconds = 5}},
      {"crowd",
       {.workload = {.rooms = 25'000, .seats = 4, .racing = true, .connections = 100},
        .seconds = 60}},
      {"neighbours", {.workload = {.rooms = 1, .seats = 4, .racing = true}, .seconds = 5}},
      {"idle", {.workload = {.rooms = 2'000, .seats = 4, .racing = true}, .seconds = 60}},
      {"rooms", {.workload = {.rooms = 250, .seats = 4, .racing = true}}},
      {"history", {.workload = {.rooms = 250, .seats = 4, .racing = true}}},
      {"soak", {.seconds = 600}}};
  Options options;
  CLI::App app("Starts a parlour-server on loopback, puts a load on it and measures it.");
  app.add_option("workload", options.name)->required()->check(CLI::IsMember(usual));
  app.add_option("--rooms", options.workload.rooms, "Rooms, if not the workload's usual number")
      ->check(CLI::Range(1, 50'000));
  app.add_option("--seconds", options.seconds, "How long to measure; rooms and history ignore it")
      ->check(CLI::Range(1, 3'600));
  app.add_option("--rate", options.rate, "Moves a second, evenly spread; by default no limit")
      ->check(CLI::Range(1, 100'000));
  app.add_option("--events", options.events, "The events in the largest room of neighbours")
      ->check(CLI::Range(1'000, 1'000'000));
  const std::map<std::string, TransportKind> transports{{"unary", TransportKind::kUnary},
                                                        {"play", TransportKind::kPlay},
                                                        {"http2", TransportKind::kHttp2},
                                                        {"websocket", TransportKind::kWebSocket}};
  std::string transport = "unary";
  app.add_option("--transport", transport, "How moves and events travel")
      ->check(CLI::IsMember(transports));
  app.add_flag("--bare", options.bare, "Measure parlour-bare, which only passes moves on");
  app.add_flag("--views", options.workload.views, "Ask for views, and not only events");
  app.add_flag("--request-ids", options.workload.request_ids, "Give each move a request id");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  const Options& named = usual.at(options.name);
  options.workload.seats = named.workload.seats;
  options.workload.racing = named.workload.racing;
  options.workload.spectators = named.workload.spectators;
  options.workload.connections = named.workload.connections;
  options.workload.transport = transports.at(transport);
  if (options.workload.rooms == 0) options.workload.rooms = named.workload.rooms;
  if (options.seconds == 0) options.seconds = named.seconds;
  return options;
}

}  // namespace parlour::load
