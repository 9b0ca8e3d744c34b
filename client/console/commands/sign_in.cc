#include "client/console/commands/sign_in.h"

#include <fmt/core.h>

#include <algorithm>
#include <list>
#include <tuple>
#include <utility>

#include "client/console/api/saved_tokens.h"
#include "client/console/commands/locate.h"
#include "client/console/commands/password_prompt.h"
#include "client/console/commands/saved_games.h"
#include "common/platform/process.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

constexpr int kMostNamesakes = 64;

}  // namespace

SignIn::SignIn(Options& options, Endpoint server, Keyboard& keyboard, std::string code)
    : options_(options),
      server_(std::move(server)),
      keyboard_(keyboard),
      code_(std::move(code)),
      password_(trusted() ? options.password : "") {
  Restart();
}

void SignIn::Restart() {
  const std::string login = LoginName();
  names_ = {options_.name.value_or(login)};
  if (options_.name) return;
  for (int number = 2; number <= kMostNamesakes; ++number)
    names_.push_back(fmt::format("{} {}", login, number));
  const std::vector<SavedLogin> seated = LoginsInRoom(code_);
  std::list<std::string> ordered(names_.begin(), names_.end());
  const auto has_seat = [&](const std::string& name) {
    return std::ranges::any_of(seated, [&](const SavedLogin& saved) {
      return saved.name == name && ServerKey(saved.server) == ServerKey(server_);
    });
  };
  ordered.sort([&](const std::string& one, const std::string& other) {
    return has_seat(one) && !has_seat(other);
  });
  names_.assign(ordered.begin(), ordered.end());
}

ApiResult<SignedIn> SignIn::Next() {
  if (!options_.login_code.empty()) return SignInWithCode();
  while (!names_.empty()) {
    LoginFile file(server_, names_.front());
    names_.pop_front();
    if (options_.name || !file.in_use_elsewhere()) return SignInAs(std::move(file));
  }
  return Failure{.message = "Other consoles have all the usual names. Choose one with --name."};
}

ApiResult<SignedIn> SignIn::SignInAs(LoginFile file) {
  const SavedLogin& saved = file.saved();
  ApiClient api(saved.server);
  const auto found = FindTokens(saved, api);
  PARLOUR_TRY(found);
  const auto signed_in = [&] {
    if (!saved.players.contains(api.token())) file.SetPlayer(api.token(), api.player().id());
    return SignedIn{std::move(file), std::move(api)};
  };
  for (const std::string& token : *found) {
    const auto known = api.SignIn(token);
    if (!known && known.error().Is(reason::kBadToken)) continue;
    PARLOUR_TRY(known);
    if (token != saved.token) {  // An older token works again, and its player may still have seats.
      file.SetToken(token);
      std::ignore = RefreshSavedGames(file, api);
    }
    return signed_in();
  }
  if (options_.saved_player_only)
    return Failure{
        .message = fmt::format(
            "This computer has no player called {} on that server. Give yours with --name.",
            saved.name)};
  const auto signed_up = WithPassword(kServerPassword, password_, keyboard_,
                                      [&] { return api.SignUp(saved.name, password_); });
  if (options_.names_server()) options_.password = password_;
  if (!signed_up) return WithPasswordAdvice(signed_up.error());
  file.SetToken(api.token());
  return signed_in();
}

ApiResult<SignedIn> SignIn::SignInWithCode() {
  // Like a password, a code from a flag must not go to whoever answers a broadcast.
  if (!trusted()) {
    return Failure{.message = "A passcode goes only to a server that you name, so add --server " +
                              FormatAddress(server_.address)};
  }
  ApiClient api(server_);
  PARLOUR_TRY(api.SignInWithCode(options_.login_code));
  options_.login_code.clear();
  options_.name = api.player().name();
  names_.clear();
  PrintError(fmt::format(
      "You are signed in as {0}. Next time, give --name \"{0}\" in place of the passcode.",
      *options_.name));
  LoginFile file = SaveLogin(api, *options_.name);
  return SignedIn{std::move(file), std::move(api)};
}

LoginFile SaveLogin(const ApiClient& api, const std::string& name) {
  LoginFile file(api.server(), name);
  if (file.saved().token != api.token()) file.SetToken(api.token());
  file.SetPlayer(api.token(), api.player().id());
  return file;
}

ApiResult<SignedIn> SignInForResults(const Options& options, Keyboard& keyboard) {
  const auto server = ServerWithResults(options, keyboard);
  PARLOUR_TRY(server);
  return SignInToRead(options, *server, keyboard);
}

Failure SignIn::WithPasswordAdvice(Failure failure) const {
  if (!trusted() &&
      (failure.Is(reason::kBadServerPassword) || failure.Is(reason::kBadRoomPassword))) {
    failure.message += fmt::format(" That goes only to a server that you name, so add --server {}",
                                   FormatAddress(server_.address));
  }
  return failure;
}

ApiResult<SignedIn> SignInToRead(Options options, const Endpoint& server, Keyboard& keyboard) {
  if (!options.name) options.name = LoginName();
  return SignIn(options, server, keyboard).Next();
}

ApiResult<ApiClient> SignInIfKnown(Options options, const Endpoint& server, Keyboard& keyboard) {
  options.saved_player_only = true;
  auto player = SignInToRead(options, server, keyboard);
  if (player) return std::move(player->api);
  if (!options.login_code.empty()) return player.error();
  return ApiClient(server);
}

std::string LoginName() {
  constexpr std::size_t kLongest = 20;  // Leaves room for a number, should the name be taken.
  const std::string name = CleanLine(platform::UserName());
  return name.empty() || CountCharacters(name) > kLongest ? "Player" : name;
}

bool AskName(Options& options, Keyboard& keyboard) {
  const auto typed = AskText(keyboard, fmt::format("\nYour name [{}]: ", LoginName()));
  if (!typed) return false;
  options.name = typed->empty() ? std::nullopt : typed;
  PrintLine("");
  return true;
}

}  // namespace parlour::client
