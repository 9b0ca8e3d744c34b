#include "server/transport/listener/listener.h"

#include <algorithm>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ip/v6_only.hpp>
#include <asio/steady_timer.hpp>
#include <chrono>
#include <list>
#include <mutex>
#include <thread>

#include "common/platform/sockets.h"
#include "server/telemetry/log.h"
#include "server/transport/listener/connection_counter.h"
#include "server/transport/listener/endpoints.h"
#include "server/transport/listener/protocol.h"

namespace parlour {

using asio::ip::tcp;

class Listener::Impl {
 public:
  Impl() = default;
  Impl(const Impl&) = delete;
  Impl& operator=(const Impl&) = delete;
  ~Impl() { context_.stop(); }

  // Every address gets the port of the first.
  asio::error_code Bind(tcp::endpoint endpoint) {
    if (port_ != 0) endpoint.port(port_);
    try {
      tcp::acceptor acceptor(context_, endpoint.protocol());
      platform::ClaimPort(acceptor);
      if (endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only(false));
      acceptor.bind(endpoint);
      acceptor.listen();
      acceptor.non_blocking(true);
      port_ = acceptor.local_endpoint().port();
      acceptors_.push_back(std::move(acceptor));
    } catch (const asio::system_error& error) {
      return error.code();
    }
    return {};
  }

  void Open(Limits limits, SocketHandler on_grpc, SocketHandler on_http) {
    limits_ = std::move(limits);
    on_grpc_ = std::move(on_grpc);
    on_http_ = std::move(on_http);
    for (tcp::acceptor& acceptor : acceptors_) Await(acceptor);
    thread_ = std::jthread([this] { context_.run(); });
  }

  int port() const { return port_; }

  int CountAdmitted() {
    const std::scoped_lock lock(mutex_);
    return admitted_.Recount();
  }

 private:
  using Steady = std::chrono::steady_clock;

  void Await(tcp::acceptor& acceptor) {
    acceptor.async_wait(tcp::acceptor::wait_read, [this, &acceptor](const asio::error_code&) {
      if (AcceptOne(acceptor)) {
        Await(acceptor);
        return;
      }
      auto pause = std::make_shared<asio::steady_timer>(context_, std::chrono::milliseconds(20));
      pause->async_wait([this, &acceptor, pause](const asio::error_code&) { Await(acceptor); });
    });
  }

  // False if the connection cannot be accepted yet, and the caller should wait before retrying.
  bool AcceptOne(tcp::acceptor& acceptor) {
    const std::scoped_lock lock(mutex_);
    const bool has_room = admitted_.IsBelow(limits_.connections);
    if (!has_room && !refused_.IsBelow(kMostRefusedAtOnce)) return false;
    asio::error_code error;
    tcp::socket accepted = acceptor.accept(error);
    if (error) return CanRetryNow(error);
    const auto socket = static_cast<int>(accepted.native_handle());
    accepted.non_blocking(true, error);
    accepted.set_option(tcp::no_delay(true), error);
    platform::DropIfPeerVanishes(socket);
    LogCapacity(has_room);
    const std::string address = PeerAddress(socket);
    const bool admitted = has_room && HasRoomFor(address);
    // Waiting to refuse one address politely would hold up everybody else, so its socket is closed.
    if (!admitted && !refused_.IsBelow(kMostRefusedAtOnce)) return true;
    (admitted ? admitted_ : refused_).Add(socket, address);
    DetectProtocol(std::move(accepted), std::chrono::seconds(admitted ? 15 : 2),
                   [this, admitted](int known, bool is_grpc) {
                     (is_grpc ? on_grpc_ : on_http_)(known, admitted);
                   });
    return true;
  }

  bool HasRoomFor(const std::string& address) {
    if (address == "::1" || address.starts_with("127.") ||
        std::ranges::count(limits_.proxies, address) > 0 ||
        admitted_.IsBelow(limits_.per_address, address))
      return true;
    if (IsTimeToWarn(next_address_warning_)) {
      log::Warning("An address has too many connections. Its new ones are refused.",
                   {{"address", address}, {"max_connections_per_address", limits_.per_address}});
    }
    return false;
  }

  bool CanRetryNow(const asio::error_code& error) {
    if (error == asio::error::would_block || error == asio::error::interrupted ||
        error == asio::error::connection_aborted || error == asio::error::connection_reset)
      return true;
    if (IsTimeToWarn(next_fault_warning_)) {
      log::Error("Cannot accept connections. Newcomers wait, and games in play go on.",
                 {{"cause", error.message()}});
    }
    return false;
  }

  // Logs becoming full at most once a minute, so that a server at its limit does not flood the log.
  void LogCapacity(bool admitted) {
    if (admitted) {
      if (std::exchange(logged_full_, false)) log::Info("The server has room again.");
    } else if (IsTimeToWarn(next_full_warning_)) {
      logged_full_ = true;
      log::Warning("The server is full. Newcomers are refused.",
                   {{"max_connections", limits_.connections}});
    }
  }

  static bool IsTimeToWarn(Steady::time_point& next) {
    if (Steady::now() < next) return false;
    next = Steady::now() + std::chrono::minutes(1);
    return true;
  }

  asio::io_context context_;
  std::list<tcp::acceptor> acceptors_;
  asio::ip::port_type port_ = 0;
  Limits limits_;
  SocketHandler on_grpc_;
  SocketHandler on_http_;
  std::mutex mutex_;
  ConnectionCounter admitted_;
  ConnectionCounter refused_;
  bool logged_full_ = false;
  Steady::time_point next_full_warning_;
  Steady::time_point next_address_warning_;
  Steady::time_point next_fault_warning_;
  std::jthread thread_;
};

Result<std::unique_ptr<Listener>, std::string> Listener::Listen(const platform::Address& address) {
  auto impl = std::make_unique<Impl>();
  asio::error_code error = asio::error::host_not_found;
  std::vector<std::pair<std::string, asio::error_code>> failed;
  for (const tcp::endpoint& endpoint : Resolve(address)) {
    // Either wildcard address listens on both IPv4 and IPv6, if the system has both.
    const bool wildcard = endpoint.address().is_unspecified();
    error = impl->Bind(wildcard ? tcp::endpoint(tcp::v6(), endpoint.port()) : endpoint);
    if (error && wildcard) error = impl->Bind({tcp::v4(), endpoint.port()});
    if (error == asio::error::address_in_use) {
      return fmt::format(
          "Cannot listen on {}: port {} is already in use. Stop the program that has it, or choose "
          "another with --listen.",
          FormatAddress(address), address.port);
    }
    if (error) failed.emplace_back(endpoint.address().to_string(), error);
  }
  if (impl->port() == 0) {
    return fmt::format("Cannot listen on {}: {}.", FormatAddress(address), error.message());
  }
  // A name such as localhost may have an IPv6 address on a computer that has no IPv6.
  for (const auto& [host, cause] : failed) {
    log::Warning("The server cannot listen on one of its addresses, and serves the others.",
                 {{"address", host}, {"cause", cause.message()}});
  }
  return std::unique_ptr<Listener>(new Listener(std::move(impl)));
}

Listener::Listener(std::unique_ptr<Impl> impl) : impl_(std::move(impl)) {}

Listener::~Listener() = default;

void Listener::Open(Limits limits, SocketHandler on_grpc, SocketHandler on_http) {
  impl_->Open(std::move(limits), std::move(on_grpc), std::move(on_http));
}

int Listener::port() const { return impl_->port(); }

int Listener::CountAdmitted() { return impl_->CountAdmitted(); }

}  // namespace parlour
