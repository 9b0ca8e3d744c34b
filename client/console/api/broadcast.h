// Asks the local networks which servers are there. Nothing else in the client broadcasts.
#pragma once

#include <functional>

#include "client/console/api/address.h"
#include "parlour/v1/discovery.pb.h"

namespace parlour::client {

using AnswerHandler = std::function<void(const Address&, const v1::DiscoveryAnswer&)>;

// Takes about a second, or until `enough` holds, and no time if discovery is off or there is no
// network. Each server is reported once, with its name made safe to show.
void Broadcast(const AnswerHandler& on_answer, const std::function<bool()>& enough);

}  // namespace parlour::client
