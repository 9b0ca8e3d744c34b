#include "client/console/commands/web.h"

#include <chrono>
#include <string>

#include "client/console/api/admin_client.h"
#include "client/console/api/api_client.h"
#include "client/console/api/files.h"
#include "client/console/api/local_server.h"
#include "client/console/api/own_server.h"
#include "client/console/commands/locate.h"
#include "client/console/plain/printing.h"
#include "client/console/plain/questions.h"
#include "client/console/session/event_loop.h"
#include "common/platform/process.h"
#include "common/platform/qr_code.h"
#include "parlour/v1/admin_service.pb.h"

namespace parlour::client {
namespace {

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

void OpenAsOwner(const Endpoint& server) {
  platform::OpenInBrowser(platform::WebUrl(server.address, false) + OwnerFragment(server));
}

Exit ServeWeb(std::string_view how_to_stop) {
  const auto server = FindOrStartLocalServer(Reach::kNetwork);
  if (!server) return PrintError(server.error().message);
  EventLoop loop;
  loop.OnSignals({platform::Signal::kStop}, [&loop](int /*signal*/) { loop.Stop(); });
  const auto url = [](const Address& address) { return platform::WebUrl(address, false); };
  PrintLines({"On this computer, open:", "  " + url(server->endpoint.address)});
  if (server->network_addresses.empty()) {
    PrintLine("! This computer is not on any network now.");
  } else {
    PrintLine("On any phone or computer on the same network, open:");
    for (const Address& address : server->network_addresses) PrintLine("  " + url(address));
    platform::PrintQrCode(url(server->network_addresses.front()));
  }
  PrintLine(how_to_stop);
  OpenAsOwner(server->endpoint);
  KeepServerRunning(loop, server->endpoint);
  loop.Run();
  if (server->endpoint.own) PrintLine("The server stops soon after the last player leaves.");
  return Exit::kDone;
}

}  // namespace

Exit RunWeb(const Options& options) {
  if (!options.names_server())
    return ServeWeb("Leave this running while you play. Ctrl-C ends it.");
  const Endpoint server = ChosenServer(options);
  const std::string url = platform::WebUrl(server.address, server.tls.has_value());
  PrintLine("Opening " + url);
  platform::OpenInBrowser(url);
  return Exit::kDone;
}

Exit RunWebInOwnWindow() {
  // After Ctrl-C the server has no window to keep it running, so this one must stay.
  MakePrivateFolder(StateFolder());
  const FileLock window(StateFolder() / "window.lock");
  for (const Endpoint& running : RunningOwnServers()) {
    if (!window.held_elsewhere() || running.own != Reach::kNetwork || !ApiClient(running).Answers())
      continue;
    OpenAsOwner(running);
    return Exit::kDone;
  }
  const Exit exit = ServeWeb("Leave this window open while you play. Close it to stop Parlour.");
  if (Keyboard keyboard; exit != Exit::kDone) {
    AskText(keyboard,
            "If this is still in its zip file, extract all of that first.\nPress Enter to close. ");
  }
  return exit;
}

}  // namespace parlour::client
