// Asking for a password when a server or a room turns out to need one.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

#include "client/console/api/api_result.h"
#include "client/console/plain/keyboard.h"
#include "client/console/plain/printing.h"
#include "client/console/plain/questions.h"

namespace parlour::client {

struct PasswordPrompt {
  Reason refusal;
  std::string_view owner;
  std::string_view flag;
};

inline constexpr PasswordPrompt kServerPassword{reason::kBadServerPassword, "server",
                                                "--password or PARLOUR_PASSWORD"};
inline constexpr PasswordPrompt kRoomPassword{reason::kBadRoomPassword, "room", "--room-password"};

// Makes the call, which reads `password`. While the password is refused, a player at a terminal is
// asked for another, up to three times.
template <typename Call>
auto WithPassword(const PasswordPrompt& prompt, std::string& password, Keyboard& keyboard,
                  const Call& call) -> decltype(call()) {
  for (int asked = 0;; ++asked) {
    auto reply = call();
    if (reply || !reply.error().Is(prompt.refusal)) return reply;
    Failure failure = reply.error();
    failure.message = password.empty()
                          ? fmt::format("This {} has a password.", prompt.owner)
                          : fmt::format("That is not the {}'s password.", prompt.owner);
    password.clear();
    if (!keyboard.is_terminal()) failure.message += fmt::format(" Give it with {}.", prompt.flag);
    if (!keyboard.is_terminal() || asked == 3) return failure;
    PrintLine(failure.message);
    password = AskHidden(keyboard, fmt::format("The {}'s password: ", prompt.owner));
    if (password.empty()) return Failure{.message = "No password was given."};
  }
}

}  // namespace parlour::client
