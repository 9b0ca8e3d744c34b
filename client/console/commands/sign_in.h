// Signs in to a server: with the saved token if it still works, and otherwise as a new player.
#pragma once

#include <deque>
#include <string>

#include "client/console/api/api_client.h"
#include "client/console/api/saved_login.h"
#include "client/console/commands/options.h"
#include "client/console/plain/keyboard.h"

namespace parlour::client {

struct SignedIn {
  LoginFile file;
  ApiClient api;
};

// Signs in under the name that the player chose. If they chose none it tries their login name, and
// then the same with a number after it, because a classroom's computers often share one login.
class SignIn {
 public:
  // Names that are remembered to be in the room `code` are tried first. If the options name the
  // server, a password that the player has to type is kept in them.
  SignIn(Options& options, Endpoint server, Keyboard& keyboard, std::string code = "");

  // Uses the next name. A default name that another console is using is skipped.
  ApiResult<SignedIn> Next();

  // Whether the refusal is of a name that is taken, and Next has another to try.
  bool HasAnotherName(const Failure& refusal) const {
    return refusal.Is(reason::kNameTaken) && !names_.empty();
  }

  // Goes back to the first name. The options' name may have changed.
  void Restart();

  // Whether a password from a flag or a variable may be sent to this server. Anybody can answer a
  // broadcast, so a server that was found that way gets only passwords typed after it was shown.
  bool trusted() const { return options_.names_server() || IsLoopback(server_.address); }

  // If an untrusted server wants a password, adds how to give it one.
  Failure WithPasswordAdvice(Failure failure) const;

 private:
  ApiResult<SignedIn> SignInAs(LoginFile file);
  ApiResult<SignedIn> SignInWithCode();

  Options& options_;
  Endpoint server_;
  Keyboard& keyboard_;
  std::string code_;
  std::string password_;
  std::deque<std::string> names_;
};

// Signs in as the player of the chosen name or the login name, even if another console is using it.
ApiResult<SignedIn> SignInToRead(Options options, const Endpoint& server, Keyboard& keyboard);
// For lists, which show more to a group's member. It makes no player: without a saved one or a
// code, the client has no token.
ApiResult<ApiClient> SignInIfKnown(Options options, const Endpoint& server, Keyboard& keyboard);

// The same, on the server that ServerWithResults finds.
ApiResult<SignedIn> SignInForResults(const Options& options, Keyboard& keyboard);

// Saves the signed-in player under this name for their server.
LoginFile SaveLogin(const ApiClient& api, const std::string& name);

// The name of a player who has given none.
std::string LoginName();

// An empty answer stands for the login name. False at the end of input.
bool AskName(Options& options, Keyboard& keyboard);

inline bool RefusesName(const Failure& failure) {
  return failure.Is(reason::kBadName) || failure.Is(reason::kNameTaken);
}

}  // namespace parlour::client
