// `parlour find`: lists the servers nearby and their rooms.
#pragma once

#include <span>
#include <string>

#include "client/console/api/nearby.h"
#include "client/console/commands/options.h"

namespace parlour::client {

// Fails if it finds none.
Exit RunFind(const Options& options);

void PrintServers(std::span<const NearbyServer> servers);

// As in "attic (192.168.1.20:7952)".
std::string ServerTitle(const NearbyServer& server);

// What to do about a server that cannot be called as it was found. Empty for one that can.
std::string WhyNotCallable(const NearbyServer& server);

// Advice for when a search finds nothing. WaysToConnect includes WhyTheSearchMayMiss, and
// NothingAnswered includes both.
std::string WhyTheSearchMayMiss();
std::string WaysToConnect();
std::string NothingAnswered();

}  // namespace parlour::client
