// The relay through which gRPC gets its connections on Windows.
#include "server/transport/listener/relay.h"

#include <gtest/gtest.h>

#include <asio/ip/tcp.hpp>
#include <asio/read.hpp>
#include <asio/write.hpp>
#include <thread>

namespace parlour::test {
namespace {

using asio::ip::tcp;

TEST(SocketRelay, PassesEveryByteBothWaysAndRemembersTheClientsAddress) {
  asio::io_context context;
  tcp::acceptor outer(context, {asio::ip::address_v4::loopback(), 0});
  tcp::acceptor inner(context, {asio::ip::address_v4::loopback(), 0});
  tcp::socket client(context, {asio::ip::make_address("127.0.0.9"), 0});
  client.connect(outer.local_endpoint());
  SocketRelay relay;
  relay.Pass(static_cast<int>(outer.accept().release()), inner.local_endpoint().port());
  tcp::socket server = inner.accept();
  const int port = server.remote_endpoint().port();

  std::string received(2, ' ');
  asio::write(client, asio::buffer("hi", 2));
  asio::read(server, asio::buffer(received));
  EXPECT_EQ(received, "hi");

  const std::string answer(1'000'000, 'x');
  const std::jthread writer([&] {
    asio::write(server, asio::buffer(answer));
    server.close();
  });
  received.clear();
  asio::error_code ending;
  asio::read(client, asio::dynamic_buffer(received), ending);
  EXPECT_EQ(ending, asio::error::eof);
  EXPECT_EQ(received.size(), answer.size());
  EXPECT_EQ(relay.ClientAt(port), "127.0.0.9");
  EXPECT_EQ(relay.ClientAt(port + 1), "unknown");
}

}  // namespace
}  // namespace parlour::test
