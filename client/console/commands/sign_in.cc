#include "client/commands/sign_in.h"

#include <fmt/core.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <set>
#include <utility>

#include "client/commands/locate.h"
#include "client/commands/passwords.h"
#include "client/commands/saved_games.h"
#include "client/link/own_server.h"
#include "common/base/text.h"

namespace parlour::client {
namespace {

constexpr int kMostNamesakes = 64;

// An old token has proved good, and its player may still have seats.
void TakeBack(Identity& identity, const Link& link) {
  identity.SetToken(link.token());
  const auto rooms = link.ListRooms(/*mine=*/true);
  if (!rooms) return;
  std::set<std::string> codes;
  for (const v1::RoomSummary& room : *rooms) codes.insert(room.code());
  identity.SetGames(std::move(codes));
}

Reply<Visitor> SignInAs(Identity identity, Options& options, Keyboard& keyboard) {
  const Memory& memory = identity.memory();
  Link link(memory.server);
  std::vector<std::string> tokens = memory.old_tokens;
  if (!memory.token.empty()) tokens.insert(tokens.begin(), memory.token);
  for (const std::string& token : tokens) {
    const auto known = link.SignIn(token);
    if (known) {
      if (token != memory.token) TakeBack(identity, link);
      return Visitor{std::move(identity), std::move(link)};
    }
    if (!known.error().Is(reason::kBadToken)) return known.error();
  }
  const auto signed_up = WithPassword(kServerDoor, options.password, keyboard,
                                      [&] { return link.SignUp(memory.name, options.password); });
  if (!signed_up) return WithPasswordAdvice(signed_up.error(), options, memory.server);
  identity.SetToken(link.token());
  return Visitor{std::move(identity), std::move(link)};
}

}  // namespace

std::string LoginName() {
  constexpr std::size_t kLongest = 20;  // Leaves room for a number, should the name be taken.
  const passwd* account = getpwuid(getuid());
  const std::string name = account == nullptr ? "" : CleanLine(account->pw_name);
  return name.empty() || CountCharacters(name) > kLongest ? "Player" : name;
}

bool AskName(Options& options, Keyboard& keyboard) {
  const auto typed = AskText(keyboard, fmt::format("\nYour name [{}]: ", LoginName()));
  if (!typed) return false;
  options.name = typed->empty() ? std::nullopt : typed;
  PrintLine("");
  return true;
}

Endpoint ChosenServer(const Options& options) {
  return Recognised({.address = options.server.value_or(LocalAddress()), .tls = options.tls});
}

std::vector<std::string> NamesToTry(const Options& options, const Endpoint& server,
                                    const std::string& code) {
  if (options.name) return {*options.name};
  const std::string login = LoginName();
  std::vector<std::string> names = {login};
  for (int namesake = 2; namesake <= kMostNamesakes; ++namesake) {
    names.push_back(fmt::format("{} {}", login, namesake));
  }
  std::vector<std::string> seated;
  for (const Memory& memory : MemoriesOfRoom(code)) {
    if (ServerKey(memory.server) == ServerKey(server)) seated.push_back(memory.name);
  }
  std::vector<std::string> first;
  std::vector<std::string> rest;
  for (std::string& name : names) {
    (std::ranges::count(seated, name) > 0 ? first : rest).push_back(std::move(name));
  }
  first.insert(first.end(), rest.begin(), rest.end());
  return first;
}

Reply<Visitor> SignIn(Options& options, const Endpoint& server, std::vector<std::string>& names,
                      Keyboard& keyboard) {
  while (!names.empty()) {
    Identity identity(server, names.front());
    names.erase(names.begin());
    if (options.name || !identity.in_use_elsewhere()) {
      return SignInAs(std::move(identity), options, keyboard);
    }
  }
  return Failure{.message = "Other consoles have all the usual names. Choose one with --name."};
}

Reply<Visitor> SignIn(Options& options, const Endpoint& server, Keyboard& keyboard) {
  auto names = NamesToTry(options, server);
  return SignIn(options, server, names, keyboard);
}

}  // namespace parlour::client
