// Boost 1.74 uses std::exchange without including this.
#include <utility>
// The blank line keeps it first.

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>
#include <iostream>

#include "tests/bench/bare/bare_rooms.h"

namespace parlour::bare {
namespace {

namespace beast = boost::beast;
namespace net = boost::asio;
using Socket = net::basic_stream_socket<net::ip::tcp, net::io_context::executor_type>;

struct WebSocket final : Stream {
  WebSocket(net::io_context& context, Rooms& all) : socket(context.get_executor()), rooms(all) {}

  void Read() {
    socket.async_read(input, [this](beast::error_code error, std::size_t size) {
      if (error) return;
      rooms.Receive(*this, input.data().data(), size);
      input.clear();
      Read();
    });
  }

  void Write(const std::string& message) override {
    socket.async_write(net::buffer(message), [this](beast::error_code error, std::size_t /*size*/) {
      if (!error) rooms.Written(*this);
    });
  }

  beast::websocket::stream<Socket, /*deflateSupported=*/false> socket;
  beast::flat_buffer input;
  Rooms& rooms;
};

void AcceptNext(net::io_context& context, net::ip::tcp::acceptor& acceptor,
                std::deque<WebSocket>& streams, Rooms& rooms) {
  WebSocket& stream = streams.emplace_back(context, rooms);
  acceptor.async_accept(stream.socket.next_layer(), [&](beast::error_code error) {
    if (error) return;
    stream.socket.next_layer().set_option(net::ip::tcp::no_delay(true));
    stream.socket.accept();
    stream.socket.binary(true);
    stream.socket.auto_fragment(false);
    stream.Read();
    AcceptNext(context, acceptor, streams, rooms);
  });
}

}  // namespace

void ServeWebSockets() {
  net::io_context context(1);
  net::ip::tcp::acceptor acceptor(context, {net::ip::address_v4::loopback(), 0});
  std::cout << "listening on " << acceptor.local_endpoint() << '\n' << std::flush;
  std::deque<WebSocket> streams;
  Rooms rooms;
  AcceptNext(context, acceptor, streams, rooms);
  while (context.run_one() > 0) {
    context.poll();
    rooms.Flush();
  }
}

}  // namespace parlour::bare
