#include "server/transport/http/server.h"

#include "server/transport/http/connection.h"
// That comes first, for the sake of Boost 1.74.

#include <boost/asio/ssl.hpp>
#include <boost/beast/ssl.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <thread>

#include "server/transport/listener/network.h"

namespace parlour::http {
namespace {

// Beast needs Boost's copy of Asio, which is used in this folder only.
namespace net = boost::asio;
using TlsStream = beast::ssl_stream<TcpStream>;

std::shared_ptr<net::ssl::context> TlsContext(const std::string& certificate,
                                              const std::string& key) {
  auto tls = std::make_shared<net::ssl::context>(net::ssl::context::tls_server);
  SSL_CTX_set_min_proto_version(tls->native_handle(), TLS1_2_VERSION);
  tls->use_certificate_chain(net::buffer(certificate));
  tls->use_private_key(net::buffer(key), net::ssl::context::pem);
  return tls;
}

bool StartsWithTls(int socket) {
  constexpr char kHandshake = 0x16;
  char first = 0;
  return recv(socket, &first, 1, MSG_PEEK) == 1 && first == kHandshake;
}

}  // namespace

struct Server::Impl {
  Router router;
  std::shared_ptr<net::ssl::context>
      tls;  // OpenSSL keeps a replaced one alive for its open connections.
  net::io_context context{1};
  net::executor_work_guard<net::io_context::executor_type> work = net::make_work_guard(context);
  net::io_context json_context{1};  // Its handlers own sockets, so it is destroyed first.
  net::executor_work_guard<Executor> json_work = net::make_work_guard(json_context);
  std::jthread thread;
  std::jthread json_thread;

  void Halt() {
    json_context.stop();
    context.stop();
    json_thread = {};
    thread = {};
  }

  void Serve(int descriptor, std::optional<Refusal> refusal) {
    const std::string peer = PeerAddress(descriptor);
    const bool wants_tls = StartsWithTls(descriptor);
    TcpStream stream(context.get_executor());
    beast::error_code error;
    // The family matters only for reading addresses, which is not done through this socket.
    std::ignore = stream.socket().assign(net::ip::tcp::v6(), descriptor, error);
    if (error) const net::detail::socket_holder unassigned(descriptor);  // It closes the socket.
    if (error || (wants_tls && !tls)) return;
    if (tls && wants_tls) {
      const auto connection = std::make_shared<Connection<TlsStream>>(
          router, json_context.get_executor(), TlsStream(std::move(stream), *tls), peer,
          std::move(refusal));
      connection->StartDeadline();
      connection->stream().async_handshake(net::ssl::stream_base::server,
                                           [connection](beast::error_code failure) {
                                             if (!failure) connection->Read();
                                           });
      return;
    }
    if (tls)
      refusal = Refuse(reason::kBadRequest,
                       "This server uses TLS. Open it with https:// in place of http://.");
    std::make_shared<Connection<TcpStream>>(router, json_context.get_executor(), std::move(stream),
                                            peer, std::move(refusal))
        ->Read();
  }
};

Server::Server(GameService& service, Settings settings, const std::string& tls_certificate,
               const std::string& tls_key, std::function<std::vector<std::string>()> urls)
    : impl_(new Impl{.router = {service, std::move(settings), std::move(urls)}}) {
  if (!tls_key.empty()) impl_->tls = TlsContext(tls_certificate, tls_key);
  impl_->thread = std::jthread([this] { impl_->context.run(); });
  impl_->json_thread = std::jthread([this] { impl_->json_context.run(); });
}

Server::~Server() { impl_->Halt(); }

void Server::Accept(int socket, bool admitted) {
  net::post(impl_->context, [this, socket, admitted] {
    impl_->Serve(socket, admitted ? std::nullopt : std::optional(ServerFull()));
  });
}

void Server::SetCertificate(const std::string& certificate, const std::string& key) {
  net::post(impl_->context, [this, tls = TlsContext(certificate, key)] { impl_->tls = tls; });
}

void Server::Stop() {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  while (impl_->router.busy > 0 && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  impl_->Halt();
}

Time Server::IdleFor() const {
  if (impl_->router.busy > 0) return {};
  return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now() -
                                          impl_->router.busy_changed.load());
}

}  // namespace parlour::http
