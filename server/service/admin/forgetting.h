// The two steps of forgetting a player. Both block.
#pragma once

#include <string>

#include "server/service/context.h"

namespace parlour {

// Stores the request, signs the player out, and takes them off every screen.
Result<> BeginForgetting(const ServiceContext& context, const std::string& player);
// Erases from storage everybody whose request is stored, even by an earlier run of the server.
// Slow.
Result<> FinishForgetting(const ServiceContext& context);

}  // namespace parlour
