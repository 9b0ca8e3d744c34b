#include "server/discovery/responder.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/host_name.hpp>
#include <asio/ip/udp.hpp>
#include <optional>
#include <string_view>
#include <thread>

#include "common/crypto/digest.h"
#include "common/crypto/random.h"
#include "common/platform/discovery.h"
#include "common/platform/interfaces.h"
#include "common/platform/sockets.h"
#include "common/text/text.h"
#include "server/telemetry/log.h"

namespace parlour::discovery {
namespace {

using asio::ip::udp;

v1::DiscoveryAnswer AnswerFor(const ServerAnnouncement& info) {
  constexpr std::size_t kInstanceBytes = 8;
  asio::error_code ignored;
  v1::DiscoveryAnswer answer;
  answer.set_instance(ToHex(Random::FromEntropy().Bytes(kInstanceBytes)));
  answer.set_name(CleanLine(asio::ip::host_name(ignored)));
  answer.set_port(info.port);
  answer.set_tls(info.tls);
  answer.set_password_protected(info.password_protected);
  return answer;
}

// The served address on the client's own subnet. A client beyond a router has none, so the server
// cannot be used to reflect packets across the internet. Interfaces are read on every query because
// a laptop may change networks.
std::optional<std::uint32_t> AddressOnSubnetOf(const udp::endpoint& client,
                                               const std::vector<std::string>& hosts) {
  for (const platform::Interface& interface : platform::SystemInterfaces()) {
    const bool served = std::ranges::any_of(hosts, [&](const std::string& host) {
      return host == "0.0.0.0" || host == interface.host;
    });
    if (served && interface.IsNeighbour(client.address().to_v4().to_uint())) {
      return interface.address;
    }
  }
  return std::nullopt;
}

}  // namespace

class Responder::Impl {
 public:
  explicit Impl(const ServerAnnouncement& info) : hosts_(info.hosts), answer_(AnswerFor(info)) {
    // Every server on this computer then gets its own copy of a broadcast.
    socket_.set_option(udp::socket::reuse_address(true));
    socket_.bind({udp::v4(), platform::kDefaultPort});
    Listen();
    thread_ = std::thread([this] { context_.run(); });
  }

  ~Impl() {
    context_.stop();
    thread_.join();
  }

 private:
  void Listen() {
    socket_.async_receive_from(asio::buffer(received_), client_,
                               [this](const asio::error_code& error, std::size_t size) {
                                 if (!error) Answer({received_.data(), size});
                                 Listen();
                               });
  }

  void Answer(std::string_view datagram) {
    const auto query = platform::ReadQuery(datagram);
    if (!query) return;
    answer_.set_nonce(query->nonce());
    std::string answer = platform::WriteAnswer(answer_);
    if (answer.size() > datagram.size()) return;  // Prevents traffic amplification.
    if (const auto source = AddressOnSubnetOf(client_, hosts_)) {
      // The client connects to the answer's source address. If the answer is dropped, it asks
      // again.
      platform::SendFrom(*source, socket_, client_, std::move(answer));
    }
  }

  std::vector<std::string> hosts_;
  v1::DiscoveryAnswer answer_;
  asio::io_context context_;
  udp::socket socket_{context_, udp::v4()};
  udp::endpoint client_;
  std::array<char, platform::kLargestDatagram> received_{};
  std::thread thread_;
};

Responder::Responder(const ServerAnnouncement& info) {
  if (info.hosts.empty()) return;
  try {
    impl_ = std::make_unique<Impl>(info);
  } catch (const asio::system_error& error) {
    log::Warning(
        fmt::format("Cannot listen on UDP port {}: {}. Players will need this server's address.",
                    platform::kDefaultPort, error.code().message()));
  }
}

Responder::~Responder() = default;

}  // namespace parlour::discovery
