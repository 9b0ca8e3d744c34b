// Looks up what an address stands for. Only this folder's sources include it, as it shows Asio.
#pragma once

#include <asio/ip/tcp.hpp>
#include <set>

#include "server/transport/listener/network.h"

namespace parlour {

// Empty if the host is unknown.
std::set<asio::ip::tcp::endpoint> Resolve(const ListenAddress& address);

}  // namespace parlour
