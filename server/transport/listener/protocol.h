// Tells gRPC from HTTP/1.1 by the first bytes of a connection, without consuming them.
#pragma once

#include <asio/ip/tcp.hpp>
#include <chrono>
#include <functional>

namespace parlour {

// Takes ownership of the socket, and hands it back once its protocol is known. It closes a socket
// that sends too little within the time limit.
void DetectProtocol(asio::ip::tcp::socket socket, std::chrono::seconds time_limit,
                    std::function<void(int socket, bool is_grpc)> on_known);

}  // namespace parlour
