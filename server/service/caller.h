// Who is making a call, and whether its thread may wait for slow work.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "server/service/players/players.h"

namespace parlour {

struct Caller {
  std::string_view token;
  // A function, because finding the address is slow and most calls do not need it.
  std::function<std::string()> address = [] { return ""; };
  std::shared_ptr<PlayerSession>
      session;  // Authorize finds it from the token, if the call needs it.
  bool may_block = false;
  bool is_move = false;

  const v1::Player& player() const { return session->player; }
};

// What a call gives, before it has changed anything, if it has slow work to do and its caller may
// not block. It never reaches a client: the call is made again through RunSlowCall.
inline constexpr Reason kWouldBlock{"WOULD_BLOCK", StatusCode::kUnavailable};

inline Result<> CheckMayBlock(const Caller& caller) {
  if (caller.may_block) return Ok{};
  return Refusal{kWouldBlock};
}

}  // namespace parlour
