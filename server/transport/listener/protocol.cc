#include "server/transport/listener/protocol.h"

#include <openssl/err.h>
#include <openssl/ssl.h>

#include <array>
#include <asio/steady_timer.hpp>
#include <memory>
#include <string_view>

#include "common/platform/sockets.h"

namespace parlour {
namespace {

constexpr char kTlsHandshake = 0x16;
constexpr std::size_t kTlsHeaderBytes = 5;
constexpr std::size_t kLongestTlsRecord = kTlsHeaderBytes + 16'384;
constexpr std::string_view kHttp2Start = "PRI";

// How many bytes decide the protocol, given the first of them.
std::size_t BytesNeeded(std::string_view start) {
  if (start.front() != kTlsHandshake) return kHttp2Start.size();
  if (start.size() < kTlsHeaderBytes) return kTlsHeaderBytes;
  const auto byte = [&](int at) -> std::size_t { return static_cast<unsigned char>(start[at]); };
  return std::min(kTlsHeaderBytes + (byte(3) << 8) + byte(4), kLongestTlsRecord);
}

// Under TLS, a gRPC client offers the protocol h2 and not http/1.1. Browsers and curl offer both.
bool HelloIsFromGrpc(std::string_view hello) {
  static const std::unique_ptr<SSL_CTX, void (*)(SSL_CTX*)> kContext(
      SSL_CTX_new(TLS_server_method()), SSL_CTX_free);
  bool grpc = false;
  const auto on_hello = [](SSL* tls, int* /*alert*/, void* result) {
    const unsigned char* list = nullptr;
    std::size_t size = 0;
    if (SSL_client_hello_get0_ext(tls, TLSEXT_TYPE_application_layer_protocol_negotiation, &list,
                                  &size) == 1) {
      *static_cast<bool*>(result) =
          std::string_view(reinterpret_cast<const char*>(list), size).find("http/1.") ==
          std::string_view::npos;
    }
    return SSL_CLIENT_HELLO_RETRY;  // Stops the handshake here.
  };
  SSL_CTX_set_client_hello_cb(kContext.get(), on_hello, &grpc);
  const std::unique_ptr<SSL, void (*)(SSL*)> tls(SSL_new(kContext.get()), SSL_free);
  SSL_set_bio(tls.get(), BIO_new_mem_buf(hello.data(), static_cast<int>(hello.size())),
              BIO_new(BIO_s_null()));
  SSL_accept(tls.get());
  ERR_clear_error();
  return grpc;
}

class ProtocolDetector : public std::enable_shared_from_this<ProtocolDetector> {
 public:
  ProtocolDetector(asio::ip::tcp::socket socket, std::function<void(int, bool)> on_known)
      : socket_(std::move(socket)),
        deadline_(socket_.get_executor()),
        pause_(socket_.get_executor()),
        on_known_(std::move(on_known)) {}

  void Start(std::chrono::seconds time_limit) {
    deadline_.expires_after(time_limit);
    deadline_.async_wait([self = shared_from_this()](asio::error_code error) {
      if (!error) self->socket_.close(error);
    });
    Await();
  }

 private:
  void Await() {
    socket_.async_wait(asio::socket_base::wait_read,
                       [self = shared_from_this()](const asio::error_code& error) {
                         if (error || !self->Peek()) self->deadline_.cancel();
                       });
  }

  // True if it has started to wait for more bytes.
  bool Peek() {
    std::array<char, kLongestTlsRecord> buffer{};
    asio::error_code error;
    const std::size_t size =
        socket_.receive(asio::buffer(buffer), asio::socket_base::message_peek, error);
    // Waking with no new bytes means that the peer has closed, unless this is polling.
    if (error || (size <= std::exchange(seen_, size) && !polling_)) return false;
    const std::string_view start(buffer.data(), size);
    if (start.size() < BytesNeeded(start)) {
      AwaitBytes(static_cast<int>(BytesNeeded(start)));
      return true;
    }
    if (waited_) platform::WakeAfterBytes(static_cast<int>(socket_.native_handle()), 1);
    on_known_(static_cast<int>(socket_.release()), start.front() == kTlsHandshake
                                                       ? HelloIsFromGrpc(start)
                                                       : start.starts_with(kHttp2Start));
    return false;
  }

  // Peeked bytes stay readable, so a plain wait would end at once.
  void AwaitBytes(int bytes) {
    waited_ = true;
    polling_ = !platform::WakeAfterBytes(static_cast<int>(socket_.native_handle()), bytes);
    pause_.expires_after(std::chrono::milliseconds(polling_ ? 20 : 0));
    pause_.async_wait([self = shared_from_this()](asio::error_code /*error*/) { self->Await(); });
  }

  asio::ip::tcp::socket socket_;
  asio::steady_timer deadline_;
  asio::steady_timer pause_;
  std::function<void(int, bool)> on_known_;
  std::size_t seen_ = 0;
  bool waited_ = false;
  bool polling_ = false;
};

}  // namespace

void DetectProtocol(asio::ip::tcp::socket socket, std::chrono::seconds time_limit,
                    std::function<void(int, bool)> on_known) {
  std::make_shared<ProtocolDetector>(std::move(socket), std::move(on_known))->Start(time_limit);
}

}  // namespace parlour
