#include "client/console/api/broadcast.h"

#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <chrono>
#include <set>
#include <string>
#include <string_view>
#include <tuple>

#include "common/crypto/random.h"
#include "common/platform/discovery.h"
#include "common/platform/interfaces.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

using asio::ip::udp;

// Wi-Fi does not resend a broadcast that is lost, so the query goes out several times.
constexpr int kQueries = 4;
constexpr std::chrono::milliseconds kWaitAfterQuery{250};
constexpr std::chrono::milliseconds kGlance{5};
constexpr std::size_t kMostServers = 64;

std::set<udp::endpoint> BroadcastAddresses() {
  std::set<udp::endpoint> addresses;
  for (const platform::Interface& interface : platform::Interfaces()) {
    if (!interface.broadcasts) continue;
    addresses.emplace(asio::ip::address_v4(interface.broadcast_address()), platform::kDefaultPort);
  }
  return addresses;
}

class Search {
 public:
  explicit Search(const AnswerHandler& on_answer) : hear_(on_answer) {
    socket_.set_option(udp::socket::broadcast(true));
    socket_.non_blocking(true);
    Listen();
  }

  void SendQuery(const udp::endpoint& network) {
    asio::error_code ignored;  // One network that is down must not hide the others.
    std::ignore = socket_.send_to(asio::buffer(platform::WriteQuery(nonce_)), network, 0, ignored);
  }

  void Wait(const std::function<bool()>& enough) {
    const auto deadline = std::chrono::steady_clock::now() + kWaitAfterQuery;
    while (!enough() && std::chrono::steady_clock::now() < deadline) context_.run_for(kGlance);
  }

 private:
  void Listen() {
    socket_.async_receive_from(asio::buffer(received_), sender_,
                               [this](const asio::error_code& error, std::size_t size) {
                                 if (!error) Take({received_.data(), size});
                                 Listen();
                               });
  }

  void Take(std::string_view datagram) {
    auto answer = platform::ReadAnswer(datagram);
    if (!answer || answer->nonce() != nonce_ || instances_.size() == kMostServers) return;
    if (!instances_.insert(answer->instance()).second) return;
    answer->set_name(Excerpt(answer->name()));
    hear_({.host = sender_.address().to_string(), .port = answer->port()}, *answer);
  }

  const AnswerHandler& hear_;
  std::string nonce_ = Random::FromEntropy().Bytes(platform::kLongestNonce);
  std::set<std::string> instances_;
  asio::io_context context_;
  udp::socket socket_{context_, udp::endpoint(udp::v4(), 0)};
  udp::endpoint sender_;
  std::array<char, platform::kLargestDatagram> received_{};
};

}  // namespace

void Broadcast(const AnswerHandler& on_answer, const std::function<bool()>& enough) {
  if (platform::DiscoveryIsOff()) return;
  const auto networks = BroadcastAddresses();
  if (networks.empty()) return;
  try {
    Search search(on_answer);
    for (int query = 0; query < kQueries && !enough(); ++query) {
      for (const udp::endpoint& network : networks) search.SendQuery(network);
      search.Wait(enough);
    }
  } catch (const asio::system_error&) {
    return;  // A system that allows no UDP socket is one on which nothing answers.
  }
}

}  // namespace parlour::client
