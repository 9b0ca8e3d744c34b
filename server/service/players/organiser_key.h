// Gives an organiser their key.
#pragma once

#include "server/service/context.h"
#include "server/service/players/sign_in_code.h"

namespace parlour {

// Sets the response's `key`, if the caller has one or is due one.
template <typename Response>
Result<> AddOrganiserKey(const ServiceContext& context, const Caller& caller, Response& response) {
  const auto key = context.stores.accounts->KeyOf(caller.player().id(),
                                                  RandomOrganiserKey(context.rooms.random));
  PARLOUR_TRY(key);
  if (!key->code().empty()) *response.mutable_key() = *key;
  return Ok{};
}

}  // namespace parlour
