// A UDP socket inside a private network, for a test that plays one end of discovery itself.
#pragma once

#include <string>
#include <string_view>

#include "tests/support/private_network.h"

namespace parlour::test {

struct Datagram {
  std::string host;  // The sender's.
  int port = 0;
  std::string bytes;
};

class UdpSocket {
 public:
  // Binds the port exclusively.
  explicit UdpSocket(const PrivateNetwork& computer, int port = 0);
  UdpSocket(const UdpSocket&) = delete;
  UdpSocket& operator=(const UdpSocket&) = delete;
  ~UdpSocket();

  void Send(const std::string& host, int port, std::string_view bytes) const;

  // Throws if nothing comes.
  Datagram Receive() const;

 private:
  int descriptor_;
};

}  // namespace parlour::test
