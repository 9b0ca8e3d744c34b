#include "client/console/commands/web.h"

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <string>
#include <tuple>

#include "client/console/api/admin_client.h"
#include "client/console/api/api_client.h"
#include "client/console/api/local_server.h"
#include "client/console/api/own_server.h"
#include "client/console/commands/locate.h"
#include "client/console/plain/printing.h"
#include "client/console/session/event_loop.h"
#include "common/platform/qr_code.h"
#include "parlour/v1/admin_service.pb.h"

namespace parlour::client {
namespace {

// Does nothing where there is no desktop. The address is printed anyway.
void OpenBrowser(std::string url) {
  std::string program = "xdg-open";
  const std::array<char*, 3> argv = {program.data(), url.data(), nullptr};
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  }
  // In a session of its own, the browser is not ended by Ctrl-C here.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  std::ignore = posix_spawnp(nullptr, argv[0], &files, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
}

// A server that the console started stops when it gets no calls.
void KeepServerRunning(EventLoop& loop, const Endpoint& server) {
  if (!ApiClient(server).Answers()) RestartOwnServer(server);
  loop.SetAlarm(std::chrono::seconds(3), [&loop, &server] { KeepServerRunning(loop, server); });
}

// What makes the page the owner's, so that it can sign in an organiser who has lost their key.
// Empty if this user cannot read the admin token.
std::string OwnerFragment(const Endpoint& server) {
  const auto admin = ConnectAsAdmin(server, {});
  if (!admin) return "";
  const auto issued = admin->Call<v1::CreateTicketResponse>(v1::CreateTicketRequest());
  return issued ? "/#owner=" + issued->ticket() : "";
}

}  // namespace

Exit RunWeb(const Options& options) {
  if (options.names_server()) {
    const Endpoint server = ChosenServer(options);
    const std::string url = platform::WebUrl(server.address, server.tls.has_value());
    PrintLine("Opening " + url);
    OpenBrowser(url);
    return Exit::kDone;
  }
  const auto server = FindOrStartLocalServer(Reach::kNetwork);
  if (!server) return PrintError(server.error().message);
  EventLoop loop;
  loop.OnSignals({SIGINT, SIGTERM}, [&loop](int /*signal*/) { loop.Stop(); });
  const auto url = [](const Address& address) { return platform::WebUrl(address, false); };
  PrintLines({"On this computer, open:", "  " + url(server->endpoint.address)});
  if (server->network_addresses.empty()) {
    PrintLine("! This computer is not on any network now.");
  } else {
    PrintLine("On any phone or computer on the same network, open:");
    for (const Address& address : server->network_addresses) PrintLine("  " + url(address));
    platform::PrintQrCode(url(server->network_addresses.front()));
  }
  PrintLine("Leave this running while you play. Ctrl-C ends it.");
  OpenBrowser(url(server->endpoint.address) + OwnerFragment(server->endpoint));
  KeepServerRunning(loop, server->endpoint);
  loop.Run();
  if (server->endpoint.own) PrintLine("The server stops soon after the last player leaves.");
  return Exit::kDone;
}

}  // namespace parlour::client
