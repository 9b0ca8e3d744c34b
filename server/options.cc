#include "server/options.h"

#include <CLI/CLI.hpp>

namespace parlour {
namespace {

constexpr int kWrongUsage = 2;

void AddLimits(CLI::App& app, Limits& limits) {
  const auto add = [&](const std::string& flag, int& value, const std::string& help,
                       int most = 1'000'000'000) {
    app.add_option(flag, value, help)->check(CLI::Range(1, most).description(""))->group("Limits");
  };
  // There are 160,000 codes, and finding a free one must stay quick.
  add("--max-rooms", limits.rooms, "Live rooms", 100'000);
  add("--max-rooms-per-player", limits.rooms_per_player, "Live rooms in which one player may sit");
  add("--max-spectators", limits.spectators, "Spectators in a room");
  add("--max-calls-per-second", limits.calls_per_second, "Calls a second for one player");
  add("--max-chat-per-second", limits.chat_per_second, "Lines of chat a second for one player");
  add("--max-streams", limits.streams, "Open streams for one player");
  add("--max-watcher-backlog", limits.watcher_backlog,
      "Events behind which an unread stream is cut");
  add("--grace-seconds", limits.grace_seconds, "Silence after which nobody waits for a player");
  add("--room-idle-seconds", limits.idle_seconds, "Silence after which a room closes");
}

}  // namespace

Result<ServerOptions, int> ReadOptions(int argc, char** argv) {
  ServerOptions options;
  std::string listen = fmt::format("0.0.0.0:{}", kUsualPort);

  CLI::App app("Hosts Parlour's game rooms over gRPC.", "parlour-server");
  app.option_defaults()->always_capture_default();
  app.set_version_flag("--version", "parlour-server " PARLOUR_VERSION);
  app.add_option("--listen", listen, "Where to listen; port 0 picks a free one")
      ->type_name("HOST:PORT");
  app.add_option("--stop-when-idle", options.stop_when_idle_seconds,
                 "Stop after this long with no stream and no call; 0 for never")
      ->type_name("SECONDS")
      ->check(CLI::Range(0, 1'000'000'000).description(""));
  AddLimits(app, options.limits);

  try {
    app.parse(argc, argv);
    const auto address = ReadListenAddress(listen);
    if (!address) throw CLI::ValidationError("--listen", address.error());
    options.listen = *address;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kWrongUsage;
  }
  return options;
}

}  // namespace parlour
