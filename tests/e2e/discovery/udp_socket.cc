#include "tests/e2e/discovery/udp_socket.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "common/platform/discovery.h"

namespace parlour::test {
namespace {

void Check(ssize_t result, const char* what) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), what);
}

sockaddr_in SocketAddress(const std::string& host, int port) {
  return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {inet_addr(host.c_str())}};
}

}  // namespace

UdpSocket::UdpSocket(const PrivateNetwork& computer, int port)
    : descriptor_(computer.OpenUdpSocket()) {
  const int yes = 1;
  const timeval timeout{.tv_sec = kWaitTimeout.count()};
  const sockaddr_in any = SocketAddress("0.0.0.0", port);
  Check(setsockopt(descriptor_, SOL_SOCKET, SO_BROADCAST, &yes, sizeof yes), "SO_BROADCAST");
  Check(setsockopt(descriptor_, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout), "SO_RCVTIMEO");
  Check(bind(descriptor_, reinterpret_cast<const sockaddr*>(&any), sizeof any), "bind");
}

UdpSocket::~UdpSocket() { close(descriptor_); }

void UdpSocket::Send(const std::string& host, int port, std::string_view bytes) const {
  const sockaddr_in to = SocketAddress(host, port);
  Check(sendto(descriptor_, bytes.data(), bytes.size(), 0, reinterpret_cast<const sockaddr*>(&to),
               sizeof to),
        "sendto");
}

Datagram UdpSocket::Receive() const {
  std::string bytes(platform::kLargestDatagram, '\0');
  sockaddr_in from{};
  socklen_t length = sizeof from;
  const ssize_t size = recvfrom(descriptor_, bytes.data(), bytes.size(), 0,
                                reinterpret_cast<sockaddr*>(&from), &length);
  Check(size, "No datagram came");
  bytes.resize(size);
  return {inet_ntoa(from.sin_addr), ntohs(from.sin_port), bytes};
}

}  // namespace parlour::test
