#include "tests/support/proxy.h"

#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/post.hpp>
#include <asio/write.hpp>
#include <cstdint>
#include <functional>
#include <latch>
#include <list>
#include <system_error>
#include <thread>
#include <utility>

namespace parlour::test {

using asio::ip::tcp;

struct Proxy::Impl {
  struct Side {
    tcp::socket socket;
    bool forwarded = true;  // Whether what it sends, and its closing, reach the other side.
    std::array<char, 16'384> bytes{};
  };

  struct Connection {
    Side client;
    Side server;
  };

  static void Close(Side& side) {
    std::error_code ignored;
    side.socket.close(ignored);  // NOLINT(bugprone-unused-return-value): it repeats `ignored`.
  }

  static void Relay(Side& from, Side& to) {
    const auto pass_on = [&from, &to](std::error_code error, std::size_t count) {
      if (error) {
        if (from.forwarded) Close(to);
        return;
      }
      asio::async_write(to.socket, asio::buffer(from.bytes, from.forwarded ? count : 0),
                        [&from, &to](std::error_code, std::size_t) { Relay(from, to); });
    };
    from.socket.async_read_some(asio::buffer(from.bytes), pass_on);
  }

  void Accept() {
    acceptor.async_accept([this](std::error_code error, tcp::socket client) {
      if (!error) Connect(std::move(client));
      Accept();
    });
  }

  void Connect(tcp::socket client) {
    tcp::socket onward(context);
    try {
      onward.connect(server);
      for (tcp::socket* socket : {&client, &onward}) socket->set_option(tcp::no_delay(true));
    } catch (const std::system_error&) {
      return;  // The client sees its connection close.
    }
    auto& made = connections.emplace_back(Connection{{std::move(client)}, {std::move(onward)}});
    Relay(made.client, made.server);
    Relay(made.server, made.client);
  }

  void ApplyToAll(const std::function<void(Connection&)>& fault) {
    const auto done = std::make_shared<std::latch>(1);
    asio::post(context, [this, &fault, done] {
      for (Connection& connection : connections) fault(connection);
      done->count_down();
    });
    done->wait();
  }

  asio::io_context context;
  tcp::acceptor acceptor{context, {asio::ip::address_v4::loopback(), 0}};
  tcp::endpoint server;
  std::list<Connection> connections;
  std::jthread thread;
};

Proxy::Proxy(const std::string& server_address)
    : impl_(std::make_unique<Impl>()),
      address_("127.0.0.1:" + std::to_string(impl_->acceptor.local_endpoint().port())) {
  const int port = std::stoi(server_address.substr(server_address.rfind(':') + 1));
  impl_->server = {asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)};
  impl_->Accept();
  impl_->thread = std::jthread([this] { impl_->context.run(); });
}

Proxy::~Proxy() {
  impl_->context.stop();
  impl_->thread.join();
}

void Proxy::Cut() {
  impl_->ApplyToAll([](auto& connection) {
    Impl::Close(connection.client);
    Impl::Close(connection.server);
  });
}

void Proxy::DropReplies() {
  impl_->ApplyToAll([](auto& connection) { connection.server.forwarded = false; });
}

void Proxy::Stall() {
  impl_->ApplyToAll(
      [](auto& connection) { connection.client.forwarded = connection.server.forwarded = false; });
}

}  // namespace parlour::test
