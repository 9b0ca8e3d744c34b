// The load generator's WebSockets, with binary frames.
// Boost 1.74 uses std::exchange without including this.
#include <utility>
// The blank line keeps it first.

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>

#include "tests/bench/load/player_client.h"
#include "tests/bench/load/transport.h"

namespace parlour::load {
namespace {

namespace beast = boost::beast;
namespace net = boost::asio;
using Socket = net::basic_stream_socket<net::ip::tcp, net::io_context::executor_type>;

class WebSockets final : public Transport {
 public:
  WebSockets(Receiver& receiver, const std::string& address)
      : receiver_(receiver),
        address_(address),
        server_(net::ip::address_v4::loopback(),
                static_cast<std::uint16_t>(std::stoi(address.substr(address.rfind(':') + 1)))) {}

  void Open(const PlayerClient& player, const v1::WatchRoomRequest& watch) override {
    auto& socket = streams_.emplace_back(context_).socket;
    socket.next_layer().connect(server_);
    socket.next_layer().set_option(net::ip::tcp::no_delay(true));
    socket.set_option(
        beast::websocket::stream_base::decorator([](beast::websocket::request_type& request) {
          request.set("Sec-WebSocket-Protocol", "parlour.v1.proto");
        }));
    socket.handshake(address_, "/play");
    socket.binary(true);
    socket.secure_prng(false);
    v1::PlayRequest open;
    *open.mutable_open() = watch;
    open.set_token(player.token());
    socket.write(net::buffer(open.SerializeAsString()));
    Read(streams_.size() - 1);
  }

  // A move is small enough that writing it never has to wait.
  void Send(std::size_t stream, const v1::SubmitMoveRequest& move) override {
    *request_.mutable_move() = move;
    request_.mutable_move()->clear_room();
    streams_[stream].socket.write(net::buffer(request_.SerializeAsString()));
  }

  void Poll(Stopwatch::time_point end) override { context_.run_one_until(end); }

 private:
  struct Stream {
    explicit Stream(net::io_context& context) : socket(context.get_executor()) {}

    beast::websocket::stream<Socket, /*deflateSupported=*/false> socket;
    beast::flat_buffer input;
  };

  void Read(std::size_t index) {
    Stream& stream = streams_[index];
    stream.socket.async_read(stream.input, [this, &stream, index](beast::error_code error,
                                                                  std::size_t size) {
      Require(!error, "A stream ended.");
      receiver_.OnPlayResponse(index, {static_cast<const char*>(stream.input.data().data()), size});
      stream.input.clear();
      Read(index);
    });
  }

  Receiver& receiver_;
  std::string address_;
  net::ip::tcp::endpoint server_;
  net::io_context context_{1};
  std::deque<Stream> streams_;
  v1::PlayRequest request_;
};

}  // namespace

std::unique_ptr<Transport> WebSocketTransport(Receiver& receiver, const std::string& address) {
  return std::make_unique<WebSockets>(receiver, address);
}

}  // namespace parlour::load
