#include "client/console/commands/sign_in.h"

#include <fmt/core.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <set>
#include <utility>

#include "client/console/api/own_server.h"
#include "client/console/commands/locate.h"
#include "client/console/commands/password_prompt.h"
#include "client/console/commands/saved_games.h"
#include "common/base/text.h"

namespace parlour::client {
namespace {

constexpr int kMostNamesakes = 64;

// An old token has proved good, and its player may still have seats.
void TakeBack(LoginFile& file, const ApiClient& api) {
  file.SetToken(api.token());
  const auto rooms = api.ListRooms(/*mine=*/true);
  if (!rooms) return;
  std::set<std::string> codes;
  for (const v1::RoomSummary& room : *rooms) codes.insert(room.code());
  file.SetGames(std::move(codes));
}

ApiResult<SignedIn> SignInAs(LoginFile file, Options& options, Keyboard& keyboard) {
  const SavedLogin& saved = file.saved();
  ApiClient api(saved.server);
  std::vector<std::string> tokens = saved.old_tokens;
  if (!saved.token.empty()) tokens.insert(tokens.begin(), saved.token);
  for (const std::string& token : tokens) {
    const auto known = api.SignIn(token);
    if (known) {
      if (token != saved.token) TakeBack(file, api);
      return SignedIn{std::move(file), std::move(api)};
    }
    if (!known.error().Is(reason::kBadToken)) return known.error();
  }
  const auto signed_up = WithPassword(kServerPassword, options.password, keyboard,
                                      [&] { return api.SignUp(saved.name, options.password); });
  if (!signed_up) return WithPasswordAdvice(signed_up.error(), options, saved.server);
  file.SetToken(api.token());
  return SignedIn{std::move(file), std::move(api)};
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
  for (const SavedLogin& saved : LoginsInRoom(code)) {
    if (ServerKey(saved.server) == ServerKey(server)) seated.push_back(saved.name);
  }
  std::vector<std::string> first;
  std::vector<std::string> rest;
  for (std::string& name : names) {
    (std::ranges::count(seated, name) > 0 ? first : rest).push_back(std::move(name));
  }
  first.insert(first.end(), rest.begin(), rest.end());
  return first;
}

ApiResult<SignedIn> SignIn(Options& options, const Endpoint& server,
                           std::vector<std::string>& names, Keyboard& keyboard) {
  while (!names.empty()) {
    LoginFile file(server, names.front());
    names.erase(names.begin());
    if (options.name || !file.in_use_elsewhere()) {
      return SignInAs(std::move(file), options, keyboard);
    }
  }
  return Failure{.message = "Other consoles have all the usual names. Choose one with --name."};
}

ApiResult<SignedIn> SignIn(Options& options, const Endpoint& server, Keyboard& keyboard) {
  auto names = NamesToTry(options, server);
  return SignIn(options, server, names, keyboard);
}

}  // namespace parlour::client
