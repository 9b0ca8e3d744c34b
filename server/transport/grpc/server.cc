#include "server/transport/grpc/server.h"

#include <absl/synchronization/mutex.h>
#include <grpcpp/ext/proto_server_reflection_plugin.h>

#include <limits>

#include "server/transport/grpc/health.h"
#include "server/transport/grpc/overload_responder.h"
#include "server/transport/grpc/services.h"

namespace parlour::rpc {
namespace {

constexpr int kLargestRequestBytes = 256 * 1024;

void Configure(grpc::ServerBuilder& builder) {
  builder.SetMaxReceiveMessageSize(kLargestRequestBytes);
  // A socket that says nothing must not keep a player's place for long.
  builder.AddChannelArgument(GRPC_ARG_SERVER_HANDSHAKE_TIMEOUT_MS, 15'000);
  // TCP notices a dead client, and gRPC's timer for that would be set anew at every read.
  builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_TIME_MS, std::numeric_limits<int>::max());
  // Clients may ping as often as this.
  builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_PERMIT_WITHOUT_CALLS, 1);
  builder.AddChannelArgument(GRPC_ARG_HTTP2_MIN_RECV_PING_INTERVAL_WITHOUT_DATA_MS, 2'000);
  // Messages are small, and probing for a larger window would add a ping to most of them.
  builder.AddChannelArgument(GRPC_ARG_HTTP2_BDP_PROBE, 0);
  // None is used, and each costs every call something. Clients keep their own deadlines.
  builder.AddChannelArgument(GRPC_ARG_ENABLE_PER_MESSAGE_COMPRESSION, 0);
  builder.AddChannelArgument(GRPC_ARG_ENABLE_CHANNELZ, 0);
  builder.AddChannelArgument("grpc.enable_deadline_checking", 0);
  // Only reflection is served synchronously.
  builder.SetSyncServerOption(grpc::ServerBuilder::NUM_CQS, 1);
  builder.SetSyncServerOption(grpc::ServerBuilder::MAX_POLLERS, 1);
}

std::shared_ptr<grpc::ServerCredentials> Credentials(const Options& options) {
  if (options.tls_certificate.empty()) return grpc::InsecureServerCredentials();
  grpc::SslServerCredentialsOptions tls;
  tls.pem_key_cert_pairs.push_back({options.tls_key, options.tls_certificate});
  return grpc::SslServerCredentials(tls);
}

}  // namespace

struct Server::Parts {
  explicit Parts(GameService& served) : host(served) {}

  GameService& host;
  Services services;
  Health health;
  std::optional<Queues> queues;
  std::unique_ptr<grpc::Server> server;
  Options options;
  Acceptor acceptor;
  std::optional<OverloadResponder>
      overload_responder;  // Only while needed, as it brings polling threads of its own.
  std::chrono::steady_clock::time_point overload_responder_needed_until;
};

Result<std::unique_ptr<Server>, std::string> Server::Start(GameService& host,
                                                           const Options& options) {
  // Debian's Abseil otherwise spends about a tenth of the server's time on looking for deadlocks.
  absl::SetMutexDeadlockDetectionMode(absl::OnDeadlockCycle::kIgnore);
  grpc::reflection::InitProtoReflectionServerBuilderPlugin();

  auto parts = std::make_unique<Parts>(host);
  grpc::ServerBuilder builder;
  Configure(builder);
  parts->options = options;
  parts->acceptor = AddAcceptor(builder, Credentials(options));
  parts->services.Register(builder);
  parts->health.Register(builder);
  Queues& queues = parts->queues.emplace(builder);
  parts->server = builder.BuildAndStart();
  if (!parts->server) return std::string("gRPC did not start.");

  parts->health.Serve(queues);
  parts->services.Serve(queues, host);
  queues.Start();
  return std::unique_ptr<Server>(new Server(std::move(parts)));
}

Server::Server(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Server::~Server() {
  parts_->health.Stop();
  parts_->host.Stop();
  parts_->server->Shutdown(std::chrono::system_clock::now() + std::chrono::seconds(1));
  parts_->queues->Stop();
}

void Server::LetIn(int socket) {
  HandOver(socket, parts_->acceptor);
  if (std::chrono::steady_clock::now() > parts_->overload_responder_needed_until)
    parts_->overload_responder.reset();
}

void Server::TurnAway(int socket) {
  if (!parts_->overload_responder) parts_->overload_responder.emplace(Credentials(parts_->options));
  parts_->overload_responder_needed_until =
      std::chrono::steady_clock::now() + std::chrono::seconds(10);
  parts_->overload_responder->TurnAway(socket);
}

Time Server::IdleFor() const { return parts_->queues->IdleFor(); }

}  // namespace parlour::rpc
