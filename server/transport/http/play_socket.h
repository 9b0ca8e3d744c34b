// A WebSocket that carries a play session. `Stream` is a plain or a TLS stream.
#pragma once

// Boost 1.74 uses std::exchange without including this.
#include <utility>
// The blank line keeps it first.

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <memory>
#include <string>

#include "server/transport/http/router.h"
#include "server/transport/play_session.h"

namespace parlour::http {

namespace beast = boost::beast;

// Naming the executor's type spares every operation the cost of a polymorphic one.
using Executor = boost::asio::io_context::executor_type;
using TcpStream = beast::basic_stream<boost::asio::ip::tcp, Executor>;

template <typename Stream>
class PlaySocket final : public Watcher, public std::enable_shared_from_this<PlaySocket<Stream>> {
 public:
  // Turning a large view into JSON is slow, so that is done through `json_encoder`.
  PlaySocket(Router& router, Executor json_encoder, Stream stream, Encoding encoding,
             std::string address)
      : router_(router),
        json_encoder_(std::move(json_encoder)),
        socket_(std::move(stream)),
        open_deadline_(socket_.get_executor()),
        encoding_(encoding),
        address_(std::move(address)) {
    router_.NoteBusy(1);
  }
  PlaySocket(const PlaySocket&) = delete;
  PlaySocket& operator=(const PlaySocket&) = delete;
  ~PlaySocket() override { router_.NoteBusy(-1); }

  void Accept(const beast::http::request<beast::http::string_body>& upgrade) {
    using beast::websocket::stream_base;
    constexpr std::chrono::seconds kHandshakeTime{10};
    // TCP notices a client that has gone, from the heartbeats. Beast's own check would reset a
    // timer at every read.
    socket_.set_option(
        stream_base::timeout{kHandshakeTime, stream_base::none(), /*keep_alive_pings=*/false});
    socket_.set_option(stream_base::decorator(
        [name = Subprotocol(encoding_)](beast::websocket::response_type& response) {
          response.set("Sec-WebSocket-Protocol", name);
          response.set("Server", "parlour");
          response.set("Date", DateNow());
          if (response.result() == beast::http::status::upgrade_required)
            response.set("Upgrade", "websocket");
        }));
    socket_.read_message_max(kLargestRequestBytes);
    socket_.binary(encoding_ == Encoding::kBinary);
    socket_.auto_fragment(false);
    socket_.async_accept(upgrade, [self = this->shared_from_this()](beast::error_code error) {
      if (!error) self->Read();
    });
    open_deadline_.expires_after(kHandshakeTime);
    open_deadline_.async_wait([weak = this->weak_from_this()](beast::error_code error) {
      if (const auto self = weak.lock(); self && !error)
        self->Finish(Refuse(reason::kBadRequest, "No `open` message came within 10 seconds."));
    });
  }

  void Send(std::string message, std::int64_t /*revision*/) override {
    if (encoding_ == Encoding::kBinary) {
      PostWrite(std::move(message));
      return;
    }
    boost::asio::post(
        json_encoder_, [self = this->shared_from_this(), message = std::move(message)]() mutable {
          v1::PlayResponse response;
          static_cast<void>(response.ParseFromString(message));  // The server itself serialised it.
          self->PostWrite(Encode(Encoding::kJson, response));
        });
  }

  void End(Result<> how) override {
    boost::asio::post(socket_.get_executor(), [self = this->shared_from_this(),
                                               how = std::move(how)] { self->Finish(how); });
  }

 private:
  void Read() {
    socket_.async_read(
        input_, [self = this->shared_from_this()](beast::error_code error, std::size_t /*size*/) {
          if (error) {
            self->ended_ = true;
            self->session_.reset();
            return;
          }
          const std::string bytes = beast::buffers_to_string(self->input_.data());
          self->input_.clear();
          if (self->ended_) return;
          if (const auto taken = self->Take(bytes); !taken) self->Finish(taken);
          if (!self->ended_) self->Read();
        });
  }

  Result<> Take(const std::string& bytes) {
    v1::PlayRequest request;
    PARLOUR_TRY(Decode(encoding_, bytes, request));
    if (session_) {
      session_->Receive(request);
      return Ok{};
    }
    open_deadline_.cancel();
    auto session = PlaySession::Open(router_.service, {.address = [this] { return address_; }},
                                     request, this->weak_from_this());
    PARLOUR_TRY(session);
    session_ = *std::move(session);
    session_->Ready();
    return Ok{};
  }

  void PostWrite(std::string message) {
    boost::asio::post(socket_.get_executor(),
                      [self = this->shared_from_this(), message = std::move(message)]() mutable {
                        if (!self->ended_) self->Write(std::move(message));
                      });
  }

  void Write(std::string message) {
    output_ = std::move(message);
    writing_ = true;
    socket_.async_write(
        boost::asio::buffer(output_),
        [self = this->shared_from_this()](beast::error_code error, std::size_t /*size*/) {
          self->writing_ = false;
          self->output_ = std::string();
          if (error) return;
          self->ended_ ? self->Close() : self->session_->Ready();
        });
  }

  void Finish(const Result<>& how) {
    if (std::exchange(ended_, true)) return;
    session_.reset();
    if (!how) close_code_ = beast::websocket::close_code::policy_error;
    if (writing_) {
      beast::close_socket(beast::get_lowest_layer(socket_));
    } else if (how) {
      Close();
    } else {
      v1::PlayResponse last;
      *last.mutable_failure() = ReportRefusal(how.error());
      Write(Encode(encoding_, last));
    }
  }

  void Close() {
    if (socket_.is_open())
      socket_.async_close(close_code_, [self = this->shared_from_this()](beast::error_code) {});
  }

  Router& router_;
  Executor json_encoder_;
  beast::websocket::stream<Stream, /*deflateSupported=*/false> socket_;
  boost::asio::steady_timer open_deadline_;
  Encoding encoding_;
  std::string address_;
  beast::flat_buffer input_;
  std::string output_;
  std::shared_ptr<PlaySession> session_;
  beast::websocket::close_code close_code_ = beast::websocket::close_code::normal;
  bool writing_ = false;
  bool ended_ = false;
};

}  // namespace parlour::http
