// parlour-server: options and wiring.
#include <fmt/core.h>

#include <cstdio>
#include <exception>
#include <thread>

#include "server/host/host.h"
#include "server/options.h"
#include "server/rpc/server.h"
#include "server/store/memory_journal.h"
#include "server/system/event_loop.h"

namespace parlour {
namespace {

int Fail(std::string_view message) {
  fmt::print(stderr, "parlour-server: {}\n", message);
  return 1;
}

void Announce(const ListenAddress& address) {
  fmt::print("listening on {}\n", address.ToString());
  for (const std::string& host : ReachableHosts(address)) {
    fmt::print("others connect with: parlour --server {}:{}\n", host, address.port);
  }
  fmt::print("ready\n");
  std::fflush(stdout);
}

void StopWhenIdle(EventLoop& loop, const rpc::Server& server, Time limit) {
  const Time idle = server.IdleFor();
  if (idle >= limit) {
    loop.Stop();
  } else {
    loop.At(loop.Now() + limit - idle,
            [&loop, &server, limit] { StopWhenIdle(loop, server, limit); });
  }
}

int Serve(const ServerOptions& options) {
  if (const auto free = CheckCanListen(options.listen); !free) return Fail(free.error());
  EventLoop loop;
  Random random = Random::FromEntropy();
  MemoryJournal journal(loop);
  Host host(journal, loop, random, options.limits);
  if (const auto started = host.Start(); !started) return Fail(started.error().message);

  auto server = rpc::Server::Start(host, {.address = options.listen.ToString()});
  if (!server) return Fail(server.error());
  Announce({options.listen.host, (*server)->port()});
  if (options.stop_when_idle_seconds > 0) {
    StopWhenIdle(loop, **server, std::chrono::seconds(options.stop_when_idle_seconds));
  }
  loop.Run();

  // The journal answers through the loop, so it runs on while the last calls finish.
  const std::jthread stopping([&] {
    server->reset();
    loop.At(loop.Now(), [&] { loop.Stop(); });
  });
  loop.Run();
  return 0;
}

}  // namespace
}  // namespace parlour

int main(int argc, char** argv) {
  try {
    const auto options = parlour::ReadOptions(argc, argv);
    return options ? parlour::Serve(*options) : options.error();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "parlour-server: %s\n", error.what());
    return 1;
  }
}
