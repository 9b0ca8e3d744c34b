#include "client/console/commands/sign_in.h"

#include <fmt/core.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <list>
#include <tuple>
#include <utility>

#include "client/console/commands/password_prompt.h"
#include "client/console/commands/saved_games.h"
#include "common/base/text.h"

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
  std::vector<std::string> tokens = saved.old_tokens;
  if (!saved.token.empty()) tokens.insert(tokens.begin(), saved.token);
  for (const std::string& token : tokens) {
    const auto known = api.SignIn(token);
    if (!known && known.error().Is(reason::kBadToken)) continue;
    PARLOUR_TRY(known);
    if (token != saved.token) {  // An older token works again, and its player may still have seats.
      file.SetToken(token);
      std::ignore = RefreshSavedGames(file, api);
    }
    return SignedIn{std::move(file), std::move(api)};
  }
  const auto signed_up = WithPassword(kServerPassword, password_, keyboard_,
                                      [&] { return api.SignUp(saved.name, password_); });
  if (options_.names_server()) options_.password = password_;
  if (!signed_up) return WithPasswordAdvice(signed_up.error());
  file.SetToken(api.token());
  return SignedIn{std::move(file), std::move(api)};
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

}  // namespace parlour::client
