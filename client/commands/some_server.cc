#include "client/commands/some_server.h"

#include <filesystem>
#include <system_error>

#include "client/link/files.h"
#include "client/link/local_server.h"

namespace parlour::client {

Reply<Endpoint> SomeServer(const Options& options, Reach reach) {
  if (reach == Reach::kThisComputer) {
    Endpoint chosen = ChosenServer(options);
    if (options.names_server() || Link(chosen).Answers()) return chosen;
  }
  const auto started = FindOrStartLocalServer(reach);
  PARLOUR_TRY(started);
  return started->endpoint;
}

Reply<Endpoint> ServerWithResults(const Options& options, Reach reach) {
  auto server = SomeServer(options, reach);
  std::error_code ignored;
  if (server && !options.names_server() && server->own == Reach::kThisComputer &&
      std::filesystem::exists(DataFolder() / "network", ignored)) {
    Complain("Games that you hosted for other computers are kept apart. Add --lan for those.");
  }
  return server;
}

Reply<Visitor> SignInToRead(Options options, const Endpoint& server, Keyboard& keyboard) {
  if (!options.name) options.name = LoginName();
  return SignIn(options, server, keyboard);
}

}  // namespace parlour::client
