// parlour-server: options and wiring.
#include <fmt/core.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <cstdio>
#include <exception>

#include "server/alerts/courier.h"
#include "server/config/options.h"
#include "server/health/health_check.h"
#include "server/host/host.h"
#include "server/lan/responder.h"
#include "server/log/log.h"
#include "server/rpc/server.h"
#include "server/store/sqlite_journal.h"
#include "server/system/event_loop.h"

namespace parlour {
namespace {

int Fail(std::string_view message) {
  fmt::print(stderr, "parlour-server: {}\n", message);
  return 1;
}

lan::Notice NoticeOf(const ServerOptions& options, int port) {
  if (options.no_discovery) return {};
  return {.hosts = OutwardIpv4Hosts(options.listen),
          .port = port,
          .tls = !options.tls_key.empty(),
          .password_protected = !options.password.empty()};
}

void Announce(const ListenAddress& address, bool tls, bool discoverable) {
  fmt::print("listening on {}\n", address.ToString());
  for (const std::string& host : ReachableHosts(address)) {
    fmt::print("others connect with: parlour --server {}:{}{}\n", host, address.port,
               tls ? " --tls" : "");
  }
  if (discoverable) fmt::print("others on this network find it with: parlour find\n");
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

int Serve(const ServerOptions& options, EventLoop& loop, Host& host, Outbox& outbox) {
  if (const auto started = host.Start(); !started) {
    return Fail(fmt::format("{} Restore a backup of {}, or move it away.", started.error().message,
                            (options.data / kDatabaseName).string()));
  }
  outbox.SetDailyCap(options.alerts_per_day);
  const alerts::Courier sms(outbox, AlertWay::kPhone, options.providers);
  const alerts::Courier push(outbox, AlertWay::kTopic, options.providers);
  const auto server = rpc::Server::Start(
      host, {options.listen.ToString(), options.tls_certificate, options.tls_key});
  if (!server) return Fail(server.error());
  const lan::Responder responder(NoticeOf(options, (*server)->port()));
  Announce({options.listen.host, (*server)->port()}, !options.tls_key.empty(),
           responder.answering());
  if (options.stop_when_idle_seconds > 0) {
    StopWhenIdle(loop, **server, std::chrono::seconds(options.stop_when_idle_seconds));
  }
  loop.Run();
  return 0;
}

int CheckHealth(const ServerOptions& options) {
  if (options.listen.port == 0)
    return Fail("--health-check needs the real port in --listen, not 0.");
  const auto serving = AskHealth(SeenFromHere(options.listen).ToString(), !options.tls_key.empty());
  if (!serving) return Fail(serving.error());
  fmt::print("SERVING\n");
  return 0;
}

int Run(const ServerOptions& options) {
  spdlog::set_default_logger(spdlog::stderr_logger_mt("parlour"));
  log::Start(options.log_format, options.log_level);
  for (const std::string& warning : options.warnings) log::Warning(warning);
  if (options.check_config) {
    fmt::print("The settings are valid.\n");
    return 0;
  }
  if (options.health_check) return CheckHealth(options);
  if (!options.backup.empty()) {
    const auto copied = BackUp(options.data, options.backup);
    return copied ? 0 : Fail(copied.error());
  }
  if (const auto free = CheckCanListen(options.listen); !free) return Fail(free.error());
  EventLoop loop;
  Random random = Random::FromEntropy();
  const auto journal = SqliteJournal::Open(options.data, options.key_file);
  if (!journal) return Fail(journal.error());
  Host host(**journal, loop, random, options.limits, options.password, options.providers.Policy(),
            journal->get());
  const int status = Serve(options, loop, host, **journal);
  (*journal)->Stop();
  return status;
}

}  // namespace
}  // namespace parlour

int main(int argc, char** argv) {
  try {
    const auto options = parlour::ReadOptions(argc, argv);
    return options ? parlour::Run(*options) : options.error();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "parlour-server: %s\n", error.what());
    return 1;
  }
}
