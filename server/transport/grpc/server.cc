#include "server/transport/grpc/server.h"

#include <absl/synchronization/mutex.h>
#include <grpcpp/ext/proto_server_reflection_plugin.h>

#include <limits>
#include <map>

#include "common/platform/sockets.h"
#include "server/transport/grpc/certificate.h"
#include "server/transport/grpc/health.h"
#include "server/transport/grpc/overload_responder.h"
#include "server/transport/grpc/stream_call.h"
#include "server/transport/grpc/unary_call.h"
#include "server/transport/play_session.h"

namespace parlour::rpc {
namespace {

void Configure(grpc::ServerBuilder& builder) {
  builder.SetMaxReceiveMessageSize(kLargestRequestBytes);
  // A silent socket counts towards the connection limit, so it is closed soon.
  builder.AddChannelArgument(GRPC_ARG_SERVER_HANDSHAKE_TIMEOUT_MS, 15'000);
  // TCP keepalive detects dead clients. gRPC's own would reset a timer at every read.
  builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_TIME_MS, std::numeric_limits<int>::max());
  // Clients may ping as often as this.
  builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_PERMIT_WITHOUT_CALLS, 1);
  builder.AddChannelArgument(GRPC_ARG_HTTP2_MIN_RECV_PING_INTERVAL_WITHOUT_DATA_MS, 2'000);
  // Messages are small, and probing for a larger window would add a ping to most of them.
  builder.AddChannelArgument(GRPC_ARG_HTTP2_BDP_PROBE, 0);
  // These features are unused, and slow every call. Clients enforce their own deadlines.
  builder.AddChannelArgument(GRPC_ARG_ENABLE_PER_MESSAGE_COMPRESSION, 0);
  builder.AddChannelArgument(GRPC_ARG_ENABLE_CHANNELZ, 0);
  builder.AddChannelArgument("grpc.enable_deadline_checking", 0);
  // Only reflection is served synchronously.
  builder.SetSyncServerOption(grpc::ServerBuilder::NUM_CQS, 1);
  builder.SetSyncServerOption(grpc::ServerBuilder::MAX_POLLERS, 1);
}

std::shared_ptr<grpc::ServerCredentials> Credentials(
    const std::optional<ReloadableCertificate>& certificate) {
  return certificate ? certificate->Credentials() : grpc::InsecureServerCredentials();
}

}  // namespace

// The services of the API: every row of the table of calls, and the two streams.
class ApiServices {  // NOLINT(misc-use-internal-linkage): Server::Impl has one.
 public:
  void Register(grpc::ServerBuilder& builder) {
    for (const ApiCall& call : ApiCalls()) {
      const auto [entry, added] =
          services_.try_emplace(call.method->service(), *call.method->service());
      if (added) builder.RegisterService(&entry->second);
    }
  }

  void Serve(Queues& queues, GameService& service, const Peers& peers) {
    const auto method = [&](const google::protobuf::MethodDescriptor& descriptor) {
      Method served(queues, services_.at(descriptor.service()), descriptor, /*is_activity=*/true);
      served.peers = peers;
      return served;
    };
    for (const ApiCall& call : ApiCalls()) {
      ServeUnary(method(*call.method), std::bind_front(&ApiCall::Run, &call, std::ref(service)));
    }
    const auto& rooms = *v1::WatchRoomRequest::descriptor()->file()->service(0);
    ServeStream(method(*rooms.FindMethodByName("WatchRoom")),
                std::bind_front(WatchRoom, std::ref(service)));
    ServeStream(method(*rooms.FindMethodByName("Play")), std::bind_front(Play, std::ref(service)));
  }

 private:
  static Result<StreamCallbacks> Play(GameService& service, const Caller& caller,
                                      const google::protobuf::Message& first,
                                      const std::shared_ptr<Watcher>& stream) {
    const auto session =
        PlaySession::Open(service, caller, static_cast<const v1::PlayRequest&>(first), stream);
    PARLOUR_TRY(session);
    return StreamCallbacks{std::bind_front(&PlaySession::Ready, *session),
                           [play = *session](google::protobuf::Message& request) {
                             play->Receive(static_cast<v1::PlayRequest&>(request));
                           }};
  }

  static Result<StreamCallbacks> WatchRoom(GameService& service, Caller caller,
                                           const google::protobuf::Message& request,
                                           const std::shared_ptr<Watcher>& stream) {
    auto watched = service.part<RoomService>().WatchRoom(
        std::move(caller), static_cast<const v1::WatchRoomRequest&>(request), stream);
    PARLOUR_TRY(watched);
    return StreamCallbacks{std::bind_front(&Subscription::Ready, *std::move(watched))};
  }

  std::map<const google::protobuf::ServiceDescriptor*, AsyncService> services_;
};

struct Server::Impl {
  explicit Impl(GameService& game_service) : service(game_service) {}

  GameService& service;
  std::unique_ptr<SocketRelay> relay =
      platform::GrpcAdoptsSockets() ? nullptr : std::make_unique<SocketRelay>();
  std::optional<ReloadableCertificate> certificate;
  ApiServices api;
  Health health;
  std::optional<Queues> queues;
  std::unique_ptr<grpc::Server> server;
  std::optional<Acceptor> acceptor;
  // Exists only while it is needed, because it has polling threads of its own.
  std::optional<OverloadResponder> overload_responder;
  std::chrono::steady_clock::time_point overload_responder_needed_until;
};

Result<std::unique_ptr<Server>, std::string> Server::Start(GameService& service,
                                                           const Options& options) {
  // Debian's Abseil otherwise spends about a tenth of the server's time on looking for deadlocks.
  absl::SetMutexDeadlockDetectionMode(absl::OnDeadlockCycle::kIgnore);
  grpc::reflection::InitProtoReflectionServerBuilderPlugin();

  auto impl = std::make_unique<Impl>(service);
  grpc::ServerBuilder builder;
  Configure(builder);
  if (!options.tls_key.empty()) impl->certificate.emplace(options.tls_certificate, options.tls_key);
  impl->acceptor.emplace(builder, Credentials(impl->certificate), impl->relay.get());
  impl->api.Register(builder);
  impl->health.Register(builder);
  Queues& queues = impl->queues.emplace(builder);
  impl->server = builder.BuildAndStart();
  if (!impl->server) return std::string("gRPC did not start.");

  impl->health.Serve(queues);
  impl->api.Serve(queues, service, {options.trusted_proxies, impl->relay.get()});
  queues.Start();
  return std::unique_ptr<Server>(new Server(std::move(impl)));
}

Server::Server(std::unique_ptr<Impl> impl) : impl_(std::move(impl)) {}

Server::~Server() {
  impl_->health.Stop();
  impl_->service.Stop();
  impl_->server->Shutdown(std::chrono::system_clock::now() + std::chrono::seconds(1));
  impl_->queues->Stop();
}

void Server::Accept(int socket) {
  impl_->acceptor->Pass(socket);
  if (std::chrono::steady_clock::now() > impl_->overload_responder_needed_until)
    impl_->overload_responder.reset();
}

void Server::Reject(int socket) {
  if (!impl_->overload_responder)
    impl_->overload_responder.emplace(Credentials(impl_->certificate), impl_->relay.get());
  impl_->overload_responder_needed_until =
      std::chrono::steady_clock::now() + std::chrono::seconds(10);
  impl_->overload_responder->Reject(socket);
}

void Server::SetCertificate(const std::string& certificate, const std::string& key) {
  if (impl_->certificate) impl_->certificate->Set(certificate, key);
}

Time Server::IdleFor() const { return impl_->queues->IdleFor(); }

}  // namespace parlour::rpc
