#include "server/transport/listener/relay.h"

#include <array>
#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/post.hpp>
#include <asio/write.hpp>
#include <map>
#include <mutex>
#include <thread>

#include "server/transport/listener/network.h"

namespace parlour {

using asio::ip::tcp;

// Closes both sockets once either has ended. What was read from that one has been written by then.
// NOLINTNEXTLINE(misc-use-internal-linkage): SocketRelay::Impl holds one.
class RelayedConnection : public std::enable_shared_from_this<RelayedConnection> {
 public:
  RelayedConnection(asio::io_context& context, int client)
      : sockets{tcp::socket(context, tcp::v6(), client), tcp::socket(context)} {}

  void CopyFrom(std::size_t side) {
    sockets[side].async_read_some(
        asio::buffer(buffers_[side]),
        [self = shared_from_this(), side](asio::error_code error, std::size_t size) {
          error ? self->Close() : self->Write(side, size);
        });
  }

  std::array<tcp::socket, 2> sockets;  // The client's, and the one to gRPC.

 private:
  void Write(std::size_t side, std::size_t size) {
    asio::async_write(
        sockets[1 - side], asio::buffer(buffers_[side], size),
        [self = shared_from_this(), side](asio::error_code error, std::size_t /*size*/) {
          error ? self->Close() : self->CopyFrom(side);
        });
  }

  void Close() {
    asio::error_code ignored;
    for (tcp::socket& socket : sockets) socket.close(ignored);
  }

  std::array<std::array<char, 8'192>, 2> buffers_{};
};

struct SocketRelay::Impl {
  std::mutex mutex;
  // An entry stays until its port is used again, because a call may outlast its connection.
  std::map<int, std::string> clients;
  asio::io_context context{1};
  asio::executor_work_guard<asio::io_context::executor_type> work = asio::make_work_guard(context);
  std::jthread thread{[this] { context.run(); }};

  void Connect(int socket, int port) {
    const std::string client = PeerAddress(socket);
    const auto connection = std::make_shared<RelayedConnection>(context, socket);
    tcp::socket& inner = connection->sockets[1];
    inner.async_connect({asio::ip::address_v4::loopback(), static_cast<asio::ip::port_type>(port)},
                        [this, connection, client, &inner](asio::error_code error) {
                          if (error) return;
                          inner.set_option(tcp::no_delay(true), error);
                          const std::scoped_lock lock(mutex);
                          clients[inner.local_endpoint(error).port()] = client;
                          connection->CopyFrom(0);
                          connection->CopyFrom(1);
                        });
  }
};

SocketRelay::SocketRelay() : impl_(std::make_unique<Impl>()) {}

SocketRelay::~SocketRelay() { impl_->context.stop(); }

void SocketRelay::Pass(int socket, int port) {
  asio::post(impl_->context, [this, socket, port] { impl_->Connect(socket, port); });
}

std::string SocketRelay::ClientAt(int source_port) const {
  const std::scoped_lock lock(impl_->mutex);
  const auto found = impl_->clients.find(source_port);
  return found == impl_->clients.end() ? "unknown" : found->second;
}

}  // namespace parlour
