#include "server/serve.h"

#include <fmt/core.h>

#include <cstdio>
#include <functional>
#include <memory>

#include "common/platform/process.h"
#include "common/platform/qr_code.h"
#include "server/alerts/alert_sender.h"
#include "server/config/options.h"
#include "server/discovery/responder.h"
#include "server/event_loop.h"
#include "server/reload.h"
#include "server/service/admin/maintenance.h"
#include "server/service/game_service.h"
#include "server/store/backup.h"
#include "server/store/files.h"
#include "server/store/sqlite_journal.h"
#include "server/telemetry/log.h"
#include "server/telemetry/metrics.h"
#include "server/transport/grpc/server.h"
#include "server/transport/http/server.h"
#include "server/transport/listener/descriptors.h"
#include "server/transport/listener/listener.h"

namespace parlour {
namespace {

discovery::ServerAnnouncement AnnouncementOf(const ServerOptions& options, int port) {
  if (options.no_discovery) return {};
  return {.hosts = ExternalIpv4Hosts(options.listen),
          .port = port,
          .tls = !options.tls_key.empty(),
          .password_protected = !options.password.empty()};
}

std::vector<std::string> WebUrls(const ServerOptions& options, int port) {
  if (!options.web.public_url.empty()) return {options.web.public_url};
  std::vector<std::string> urls;
  for (const std::string& host : ReachableHosts(options.listen))
    urls.push_back(platform::WebUrl({host, port}, !options.tls_key.empty()));
  return urls;
}

std::string UrlForLinks(const ServerOptions& options, int port) {
  const auto urls = WebUrls(options, port);
  return urls.empty() ? platform::WebUrl(LocalConnectAddress({options.listen.host, port}),
                                         !options.tls_key.empty())
                      : urls.front();
}

void Announce(const ServerOptions& options, const platform::Address& address, bool discoverable,
              const metrics::Exporter* exporter) {
  fmt::print("listening on {}\n", FormatAddress(address));
  for (const std::string& host : ReachableHosts(address)) {
    fmt::print("others connect with: parlour --server {}{}\n",
               platform::FormatAddress({host, address.port}),
               options.tls_key.empty() ? "" : " --tls");
  }
  const auto urls = WebUrls(options, address.port);
  for (const std::string& url : urls) fmt::print("others open in a browser: {}\n", url);
  if (urls.empty()) {
    fmt::print("open in a browser: {}\n",
               platform::WebUrl(LocalConnectAddress(address), !options.tls_key.empty()));
  } else {
    platform::PrintQrCode(urls.front());
  }
  if (discoverable) fmt::print("others on this network find it with: parlour find\n");
  if (exporter != nullptr) {
    fmt::print("metrics on http://{}/metrics\n",
               platform::FormatAddress({options.metrics_listen->host, exporter->port()}));
  }
  fmt::print("ready\n");
  std::fflush(stdout);
}

void StopWhenIdle(EventLoop& loop, const std::function<Time()>& idle_for, Time limit) {
  const Time idle = idle_for();
  if (idle >= limit) {
    loop.Stop();
  } else {
    loop.At(loop.Now() + limit - idle,
            [&loop, idle_for, limit] { StopWhenIdle(loop, idle_for, limit); });
  }
}

void ScheduleBackups(EventLoop& loop, const ServerOptions& options, Time when) {
  loop.RunAtLowPriority(when, [&loop, &options] {
    BackUpIfDue(options.data, options.backups);
    ScheduleBackups(loop, options, loop.Now() + std::chrono::minutes(10));
  });
}

// Null if metrics are off.
Result<std::unique_ptr<metrics::Exporter>, std::string> OpenMetrics(const ServerOptions& options,
                                                                    Listener& listener,
                                                                    int capacity) {
  if (!options.metrics_listen) return std::unique_ptr<metrics::Exporter>();
  return metrics::Exporter::Open(FormatAddress(*options.metrics_listen),
                                 [&options, &listener, capacity] {
                                   return metrics::Readings{listener.CountAdmitted(), capacity,
                                                            store::DatabaseBytes(options.data)};
                                 });
}

// The listener is destroyed when this returns, so no connection is accepted while the server stops.
int AcceptUntilStopped(const ServerOptions& options, EventLoop& loop, rpc::Server& server,
                       http::Server& web, std::unique_ptr<Listener> listener) {
  const platform::Address address{options.listen.host, listener->port()};
  const discovery::Responder responder(AnnouncementOf(options, address.port));
  const auto capacity = ConnectionCapacity(options.connections);
  if (!capacity) return Fail(capacity.error());
  const auto exporter = OpenMetrics(options, *listener, *capacity);
  if (!exporter) return Fail(exporter.error());
  listener->Open(
      {*capacity, options.connections_per_address, options.web.trusted_proxies},
      [&server](int socket, bool admitted) {
        admitted ? server.Accept(socket) : server.Reject(socket);
      },
      std::bind_front(&http::Server::Accept, &web));
  log::Info("The server started.", {{"version", PARLOUR_VERSION},
                                    {"listen", FormatAddress(address)},
                                    {"data", options.data.string()},
                                    {"max_connections", *capacity}});
  Announce(options, address, responder.answering(), exporter->get());
  if (options.stop_when_idle_seconds > 0) {
    const auto idle_for = [&] { return std::min(server.IdleFor(), web.IdleFor()); };
    StopWhenIdle(loop, idle_for, std::chrono::seconds(options.stop_when_idle_seconds));
  }
  loop.Run();
  log::Info("The server is stopping.");
  return 0;
}

int RunService(const ServerOptions& options, const ReadSettings& reread, EventLoop& loop,
               GameService& service, Outbox& outbox, http::Server& web,
               std::unique_ptr<Listener> listener) {
  if (const auto started = service.Start(); !started) {
    return Fail(fmt::format("Cannot load {}. {}", (options.data / kDatabaseName).string(),
                            started.error().message));
  }
  outbox.SetDailyCap(options.alerts_per_day);
  const alerts::AlertSender sms(outbox, AlertChannel::kPhone, options.providers);
  const alerts::AlertSender push(outbox, AlertChannel::kTopic, options.providers);
  const auto server = rpc::Server::Start(
      service, {options.tls_certificate, options.tls_key, options.web.trusted_proxies});
  if (!server) return Fail(server.error());
  const RunningServer running{options, service, outbox, **server, web};
  loop.OnHangUp([&] { Reload(running, reread()); });
  StartMaintenance(service.context());
  if (!options.backups.folder.empty()) ScheduleBackups(loop, options, loop.Now());
  return AcceptUntilStopped(options, loop, **server, web, std::move(listener));
}

}  // namespace

int Serve(const ServerOptions& options, const ReadSettings& reread) {
  platform::RaiseFileLimit();
  if (options.metrics_listen) metrics::Start();
  auto listener = Listener::Listen(options.listen);
  if (!listener) return Fail(listener.error());
  EventLoop loop;
  Random random = Random::FromEntropy();
  const auto journal =
      SqliteJournal::Open(options.data, options.key_file, options.start_without_key);
  if (!journal) return Fail(journal.error());
  GameService service(**journal, loop, random, options.limits, options.password,
                      options.providers.Policy(), (*journal)->stores());
  service.part<AccountService>().set_address_check(
      std::bind_front(IsOwnAddress, platform::Address{options.listen.host, (*listener)->port()},
                      options.web.allowed_hosts));
  service.part<AdminService>().set_token(store::AdminToken(options.data));
  service.part<AdminService>().set_own_computer_check(IsLoopback);
  service.part<RoomService>().set_web_url(UrlForLinks(options, (*listener)->port()));
  http::Server web(service, options.web, options.tls_certificate, options.tls_key,
                   std::bind_front(WebUrls, std::cref(options), (*listener)->port()));
  const int status =
      RunService(options, reread, loop, service, **journal, web, *std::move(listener));
  web.Stop();
  (*journal)->Stop();
  if (status == 0) log::Info("The server stopped.");
  return status;
}

}  // namespace parlour
