// An HTTP/1.1 connection, which serves one request at a time. `Stream` is a plain or a TLS stream.
#pragma once

#include "server/transport/http/play_socket.h"
// That comes first, for the sake of Boost 1.74.

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/beast/http.hpp>
#include <optional>

#include "server/transport/http/guards.h"

namespace parlour::http {

// For a whole request or response, and for the wait before the next request.
inline constexpr std::chrono::seconds kRequestTime{15};
// A built-in file gets a further second for so many bytes, since a class may share slow Wi-Fi.
inline constexpr std::size_t kSlowestBytesPerSecond = 10'000;

template <typename Stream>
class Connection final : public std::enable_shared_from_this<Connection<Stream>> {
 public:
  // With a refusal, that is the answer to the first request, and the connection then closes.
  Connection(Router& router, Executor json_encoder, Stream stream, std::string peer,
             std::optional<Refusal> refusal)
      : router_(router),
        json_encoder_(std::move(json_encoder)),
        stream_(std::move(stream)),
        peer_(std::move(peer)),
        refusal_(std::move(refusal)) {}

  Stream& stream() { return stream_; }

  void StartDeadline(std::chrono::seconds extra = {}) {
    beast::get_lowest_layer(stream_).expires_after(refusal_ ? std::chrono::seconds(2)
                                                            : kRequestTime + extra);
  }

  void Read() {
    parser_.emplace();
    parser_->header_limit(kLargestHeaderBytes);
    parser_->body_limit(kLargestRequestBytes);
    StartDeadline();
    // The header is read separately because Boost 1.74 otherwise overlooks a Content-Length over
    // the limit.
    beast::http::async_read_header(
        stream_, input_, *parser_,
        [self = this->shared_from_this()](beast::error_code error, std::size_t /*size*/) {
          error ? self->Serve(error) : self->AskForBody();
        });
  }

 private:
  static constexpr std::uint32_t kLargestHeaderBytes = 16 * 1024;

  // Some clients, curl among them, wait for this before they send a large body.
  void AskForBody() {
    static constexpr std::string_view kContinue = "HTTP/1.1 100 Continue\r\n\r\n";
    if (!beast::iequals(parser_->get()[beast::http::field::expect], "100-continue")) {
      ReadBody();
      return;
    }
    boost::asio::async_write(
        stream_, boost::asio::buffer(kContinue),
        [self = this->shared_from_this()](beast::error_code error, std::size_t /*size*/) {
          if (!error) self->ReadBody();
        });
  }

  void ReadBody() {
    beast::http::async_read(
        stream_, input_, *parser_,
        [self = this->shared_from_this()](beast::error_code error, std::size_t /*size*/) {
          self->Serve(error);
        });
  }

  void Serve(beast::error_code error) {
    if (error) {
      RefuseMalformed(error);
    } else if (refusal_) {
      RefuseAndClose(*refusal_);
    } else if (beast::websocket::is_upgrade(parser_->get())) {
      Upgrade(ToRequest());
    } else {
      router_.NoteBusy(1);
      router_.Serve(ToRequest(), [self = this->shared_from_this()](Response response) {
        boost::asio::post(self->stream_.get_executor(),
                          [self, response = std::move(response)]() mutable {
                            self->Write(std::move(response), self->parser_->get().keep_alive());
                            self->router_.NoteBusy(-1);
                          });
      });
    }
  }

  void RefuseMalformed(beast::error_code error) {
    using Error = beast::http::error;
    if (error == Error::body_limit) {
      RefuseAndClose(Refuse(reason::kTooLong, "A request may have up to {most} bytes.",
                            "most"_a = kLargestRequestBytes),
                     413);
    } else if (error == Error::header_limit) {
      RefuseAndClose(Refuse(reason::kTooLong, "A request's headers may have up to {most} bytes.",
                            "most"_a = kLargestHeaderBytes),
                     431);
    } else if (error != Error::end_of_stream &&
               error.category() == make_error_code(Error::bad_method).category()) {
      RefuseAndClose(Refuse(reason::kBadRequest, "That is not an HTTP/1.1 request: {cause}.",
                            "cause"_a = error.message()));
    }
  }

  void RefuseAndClose(const Refusal& refusal, unsigned status = 0) {
    Response response = RefusalResponse(refusal, status);
    AddSecurityHeaders("", response);
    Write(std::move(response), /*keep_alive=*/false);
  }

  Request ToRequest() {
    auto& message = parser_->get();
    const auto target = message.target();
    Request request{.method = std::string(message.method_string()),
                    .path = std::string(target.substr(0, target.find('?'))),
                    .body = std::move(message.body()),
                    .peer = peer_};
    for (const auto& field : message) {
      std::string& value =
          request.headers[boost::algorithm::to_lower_copy(std::string(field.name_string()))];
      value += (value.empty() ? "" : ",") + std::string(field.value());
    }
    return request;
  }

  auto WithoutDeadline() {
    beast::get_lowest_layer(stream_).expires_never();
    if constexpr (std::is_same_v<Stream, TcpStream>) {
      return stream_.release_socket();  // Which is lighter.
    } else {
      return std::move(stream_);
    }
  }

  void Upgrade(const Request& request) {
    const auto encoding = router_.CheckUpgrade(request);
    if (!encoding) {
      RefuseAndClose(encoding.error());
      return;
    }
    auto stream = WithoutDeadline();
    std::make_shared<PlaySocket<decltype(stream)>>(router_, json_encoder_, std::move(stream),
                                                   *encoding,
                                                   ClientAddress(request, router_.settings))
        ->Accept(parser_->get());
  }

  void Write(Response response, bool keep_alive) {
    output_ = {};
    output_.result(response.status);
    for (const auto& [name, value] : response.headers) output_.set(name, value);
    output_.set("Date", DateNow());
    output_.keep_alive(keep_alive);
    body_ = std::move(response.body);
    const std::string_view body = response.built_in_body.empty() ? body_ : response.built_in_body;
    if (response.status != 304) output_.content_length(body.size());
    if (parser_->get().method() != beast::http::verb::head)
      output_.body() = {body.data(), body.size()};
    StartDeadline(std::chrono::seconds(response.built_in_body.size() / kSlowestBytesPerSecond));
    beast::http::async_write(stream_, output_,
                             [self = this->shared_from_this(), keep_alive](beast::error_code error,
                                                                           std::size_t /*size*/) {
                               if (!error) keep_alive ? self->Read() : self->Close();
                             });
  }

  // Closing with input unread would reset the connection, and the client could lose the response.
  void Close() {
    auto& tcp = beast::get_lowest_layer(stream_);
    beast::error_code ignored;
    tcp.socket().shutdown(boost::asio::socket_base::shutdown_send, ignored);
    tcp.expires_after(std::chrono::seconds(1));
    Discard();
  }

  void Discard() {
    constexpr std::size_t kBytes = 4096;
    input_.clear();
    beast::get_lowest_layer(stream_).async_read_some(
        input_.prepare(kBytes),
        [self = this->shared_from_this()](beast::error_code error, std::size_t /*size*/) {
          if (!error) self->Discard();
        });
  }

  Router& router_;
  Executor json_encoder_;
  Stream stream_;
  std::string peer_;
  std::optional<Refusal> refusal_;
  beast::flat_buffer input_;
  std::optional<beast::http::request_parser<beast::http::string_body>> parser_;
  std::string body_;
  beast::http::response<beast::http::span_body<const char>> output_;
};

}  // namespace parlour::http
