// What Asio does not do for sockets. Each system implements these.
#pragma once

#include <asio/ip/tcp.hpp>
#include <asio/ip/udp.hpp>
#include <cstdint>
#include <string>

namespace parlour::platform {

// Before binding: lets a restarted server have its port back at once, and no other program share
// it.
void ClaimPort(asio::ip::tcp::acceptor& acceptor);

// Makes the system drop the connection if its peer vanishes. A heartbeat, or a probe after a silent
// minute, may wait 15 seconds for its acknowledgement.
void DropIfPeerVanishes(int socket);

// Makes the socket readable only once it has this many bytes. False if the system cannot.
bool WakeAfterBytes(int socket, int bytes);

// Tells the socket from a later one that reuses its descriptor. Zero if it is not an open socket.
std::uint64_t SocketIdentity(int socket);

// Sends a datagram without waiting. Linux sends it from `source`, and others from the address of
// the route.
void SendFrom(std::uint32_t source, asio::ip::udp::socket& socket, asio::ip::udp::endpoint to,
              std::string datagram);

// Whether gRPC can serve a socket that it did not accept itself.
bool GrpcAdoptsSockets();

}  // namespace parlour::platform
