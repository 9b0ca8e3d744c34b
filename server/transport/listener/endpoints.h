// Resolves a listen address to endpoints. It exposes Asio, so only this folder includes it.
#pragma once

#include <asio/ip/tcp.hpp>
#include <set>

#include "server/transport/listener/network.h"

namespace parlour {

// Empty if the host is unknown.
std::set<asio::ip::tcp::endpoint> Resolve(const platform::Address& address);

}  // namespace parlour
