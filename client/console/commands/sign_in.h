// Becoming a player: the remembered token if it still works, and else a new one.
#pragma once

#include <string>
#include <vector>

#include "client/console/api/api_client.h"
#include "client/console/api/saved_login.h"
#include "client/console/commands/options.h"
#include "client/console/plain/keyboard.h"

namespace parlour::client {

// Somebody who is signed in, and what this computer remembers of them.
struct SignedIn {
  LoginFile file;
  ApiClient api;
};

// The name of a player who has given none.
std::string LoginName();

// An empty answer stands for the login name. False at the end of input.
bool AskName(Options& options, Keyboard& keyboard);

inline bool RefusesName(const Failure& failure) {
  return failure.Is(reason::kBadName) || failure.Is(reason::kNameTaken);
}

// The server that the options name. For options that may name none, there is LocateServer.
Endpoint ChosenServer(const Options& options);

// The chosen name alone, or else the login name and then the same with a number after it. Those
// that are remembered to be in the room with this code come first.
std::vector<std::string> NamesToTry(const Options& options, const Endpoint& server,
                                    const std::string& code = "");

// Signs in under the first of the names that no other console is using, and takes the names up to
// that one off the list. A name that the player chose is shared with such a console instead.
// If the server's password has to be asked for, it is kept in the options.
ApiResult<SignedIn> SignIn(Options& options, const Endpoint& server,
                           std::vector<std::string>& names, Keyboard& keyboard);
ApiResult<SignedIn> SignIn(Options& options, const Endpoint& server, Keyboard& keyboard);

}  // namespace parlour::client
