// The English for why a round does not count, and for why a room closed.
#pragma once

#include <string_view>

#include "parlour/v1/event.pb.h"

namespace parlour::room {

std::string_view SentenceFor(v1::VoidReason reason);
std::string_view SentenceFor(v1::CloseReason reason);

inline void WordVoidReason(v1::RoundResult& result) {
  result.set_void_cause(std::string(SentenceFor(result.void_reason())));
}

}  // namespace parlour::room
