#include "client/console/api/channel.h"

#include <absl/synchronization/mutex.h>
#include <fmt/core.h>
#include <grpcpp/create_channel.h>
#include <grpcpp/security/credentials.h>
#include <grpcpp/support/channel_arguments.h>

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "client/console/api/clean_message.h"
#include "client/console/api/retry.h"
#include "client/console/api/stubs.h"
#include "common/platform/process.h"
#include "common/text/text.h"
#include "parlour/v1/room_service.grpc.pb.h"

namespace parlour::client {
namespace {

// Longer than the gap between heartbeats, so that a healthy stream costs the server no pings.
constexpr int kKeepaliveIntervalMs = 16'000;
constexpr int kKeepaliveTimeoutMs = 6'000;
constexpr int kConnectTimeoutMs = 6'000;
constexpr std::chrono::seconds kLongestSilence{25};  // A heartbeat is due every 15 s.

// gRPC reads these when the first channel is made.
void PrepareGrpc() {
  platform::SetVariableIfUnset("GRPC_DNS_RESOLVER",
                               "native");                  // The default cannot find `name.local`.
  platform::SetVariableIfUnset("GRPC_VERBOSITY", "NONE");  // Its log would garble the screen.
  absl::SetMutexDeadlockDetectionMode(absl::OnDeadlockCycle::kIgnore);
}

std::shared_ptr<grpc::Channel> OpenChannel(const Endpoint& server) {
  PrepareGrpc();
  grpc::ChannelArguments arguments;
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  arguments.SetInt(GRPC_ARG_KEEPALIVE_TIME_MS, kKeepaliveIntervalMs);
  arguments.SetInt(GRPC_ARG_KEEPALIVE_TIMEOUT_MS, kKeepaliveTimeoutMs);
  arguments.SetInt("grpc.http2.ping_timeout_ms",
                   kKeepaliveTimeoutMs);  // Newer gRPC reads only this.
  arguments.SetInt(GRPC_ARG_HTTP2_MAX_PINGS_WITHOUT_DATA, 0);
  arguments.SetInt(GRPC_ARG_INITIAL_RECONNECT_BACKOFF_MS, static_cast<int>(kFirstBackoff.count()));
  arguments.SetInt(GRPC_ARG_MAX_RECONNECT_BACKOFF_MS, static_cast<int>(kLongestBackoff.count()));
  // Despite its name, this is how long one try at connecting may take.
  arguments.SetInt(GRPC_ARG_MIN_RECONNECT_BACKOFF_MS, kConnectTimeoutMs);
  // Otherwise a new channel would inherit the backoff of one that has just failed to connect.
  arguments.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);
  const auto credentials = server.tls
                               ? grpc::SslCredentials({.pem_root_certs = server.tls->certificates})
                               : grpc::InsecureChannelCredentials();
  return grpc::CreateCustomChannel("dns:///" + FormatAddress(server.address), credentials,
                                   arguments);
}

std::string Trailer(const grpc::ClientContext& context, const char* name) {
  const auto& trailers = context.GetServerTrailingMetadata();
  const auto found = trailers.find(name);
  return found == trailers.end() ? "" : CleanLine({found->second.data(), found->second.size()});
}

// gRPC gives the cause of a failed connection only in its error message.
bool Mentions(const grpc::Status& status, std::string_view words) {
  return Folded(status.error_message()).find(words) != std::string::npos;
}

bool IsUntrusted(const grpc::Status& status) {
  return Mentions(status, "certificate verify failed") ||
         Mentions(status, "certificate_verify_failed");
}

bool IsForAnotherHost(const grpc::Status& status) {
  return Mentions(status, "not in peer certificate");
}

bool SpeaksTls(const Address& address) {
  grpc::ClientContext context;
  context.set_deadline(std::chrono::system_clock::now() + kShortDeadline);
  v1::ListRoomsResponse rooms;
  const grpc::Status status = CallStub(OpenChannel({.address = address, .tls = Tls{}}), context,
                                       v1::ListRoomsRequest(), rooms);
  return status.ok() || !Trailer(context, "parlour-reason").empty() || IsUntrusted(status) ||
         IsForAnotherHost(status);
}

bool HungUp(const grpc::Status& status) {
  return Mentions(status, "closed") || Mentions(status, "reset");
}

std::string ExplainNoAnswer(const Endpoint& server, const grpc::Status& status, bool wants_tls) {
  const std::string where = FormatAddress(server.address);
  if (IsUntrusted(status)) {
    return fmt::format(
        "The certificate of the server at {} is not trusted, or has expired. Ask its owner for the "
        "certificate, and give that file to --tls-ca.",
        where);
  }
  if (IsForAnotherHost(status)) {
    return fmt::format(
        "The certificate of the server at {} is not for {}. Give --server a name that it lists.",
        where, server.address.host);
  }
  if (server.tls && (HungUp(status) || Mentions(status, "handshake"))) {
    return fmt::format(
        "The server at {} does not answer in TLS. If it has no certificate, leave out --tls, "
        "--tls-ca and PARLOUR_TLS_CA.",
        where);
  }
  if (server.tls && !server.tls->ca_file.empty() &&
      (Mentions(status, "empty") || Mentions(status, "secure"))) {
    return fmt::format("The certificate in {} is damaged.", CleanLine(server.tls->ca_file));
  }
  if (wants_tls) {
    return fmt::format(
        "The server at {} uses TLS. Add --tls, or --tls-ca FILE with its certificate.", where);
  }
  return fmt::format(
      "No Parlour server answered at {}. Check the address, and that parlour-server is running "
      "there and no firewall is in the way. Name another server with --server HOST[:PORT].",
      where);
}

Failure ExplainLoss(const Endpoint& server, const grpc::Status& status) {
  const std::string where = FormatAddress(server.address);
  switch (status.error_code()) {
    case grpc::DEADLINE_EXCEEDED:
      return {.message = fmt::format("The server at {} did not answer in time.", where),
              .transient = true};
    case grpc::UNIMPLEMENTED:
      return {.message = fmt::format("That needs a newer server than the one at {}.", where)};
    case grpc::UNAVAILABLE:
    case grpc::CANCELLED:
    case grpc::INTERNAL:  // Both occur when a connection breaks in mid-message.
    case grpc::UNKNOWN:
      return {.message = fmt::format("The connection to the server at {} is lost.", where),
              .transient = true};
    default:
      return {.message = fmt::format("The call to {} failed: {}", where,
                                     CleanLine(status.error_message()))};
  }
}

}  // namespace

Channel::Channel(Endpoint server) : server_(std::move(server)), channel_(OpenChannel(server_)) {}

ApiResult<> Channel::Stream(const v1::WatchRoomRequest& request, const Deliver& deliver,
                            const std::stop_token& stop) {
  grpc::ClientContext context;
  Authorise(context);
  const auto cancel = [&context] { context.TryCancel(); };
  const std::stop_callback on_stop(stop, cancel);
  Watchdog watchdog(kLongestSilence, cancel);
  const auto clean_and_deliver = [&](v1::WatchRoomResponse update) {
    watchdog.Reset();
    CleanMessage(update);
    deliver(std::move(update));
  };
  return ToResult(Play(context, request, clean_and_deliver), context);
}

grpc::Status Channel::Play(grpc::ClientContext& context, const v1::WatchRoomRequest& request,
                           const Deliver& deliver) {
  v1::RoomService::Stub stub(channel_);
  const auto stream = stub.Play(&context);
  v1::PlayRequest open;
  *open.mutable_open() = request;
  stream->Write(open);
  bool carries_moves = false;
  for (v1::PlayResponse response; stream->Read(&response);) {
    carries_moves =
        carries_moves ||
        moves_.Open({.room = request.room(),
                     .write = [&](const v1::PlayRequest& move) { return stream->Write(move); },
                     .cancel = [&] { context.TryCancel(); }});
    if (response.has_update()) deliver(std::move(*response.mutable_update()));
    for (const v1::MoveResult& result : response.results()) moves_.Deliver(result);
  }
  if (carries_moves) moves_.Close();
  return stream->Finish();
}

ApiResult<v1::SubmitMoveResponse> Channel::Move(const v1::SubmitMoveRequest& move,
                                                const std::stop_token& stop) {
  // A move that is too large would end the session, where a call is only refused.
  constexpr std::size_t kLargestOnASession = std::size_t{64} * 1024;
  auto sent = move.ByteSizeLong() > kLargestOnASession ? MoveStream::Sent()
                                                       : moves_.Send(move, kCallDeadline, stop);
  if (sent.timed_out) return ExplainLoss(server_, {grpc::DEADLINE_EXCEEDED, ""});
  if (!sent.result) return Call<v1::SubmitMoveResponse>(move, stop);
  CleanMessage(*sent.result);
  if (sent.result->has_move()) return sent.result->move();
  const v1::Failure& refusal = sent.result->refusal();
  return Failure{.reason = refusal.reason(),
                 .message = refusal.message(),
                 .transient = refusal.status() == grpc::UNAVAILABLE,
                 .arguments = {refusal.arguments().begin(), refusal.arguments().end()}};
}

void Channel::AwaitConnection(const std::stop_token& stop) {
  using std::chrono::system_clock;
  const auto deadline = system_clock::now() + kShortDeadline;
  while (!stop.stop_requested() && system_clock::now() < deadline) {
    if (channel_->WaitForConnected(system_clock::now() + kFirstBackoff)) return;
  }
}

// gRPC aborts on a header that is not printable ASCII, and a token may come from a damaged file.
void Channel::Authorise(grpc::ClientContext& context) const {
  constexpr std::size_t kLongestToken = 1'024;
  const auto printable = [](char letter) { return letter > ' ' && letter <= '~'; };
  if (!token_.empty() && token_.size() <= kLongestToken && std::ranges::all_of(token_, printable)) {
    context.AddMetadata("authorization", "Bearer " + token_);
  }
}

ApiResult<> Channel::Exchange(const google::protobuf::Message& request,
                              google::protobuf::Message& response, const std::stop_token& stop,
                              std::optional<std::chrono::seconds> deadline) {
  grpc::ClientContext context;
  Authorise(context);
  context.set_deadline(std::chrono::system_clock::now() + deadline.value_or(deadline_));
  const std::stop_callback cancel(stop, [&context] { context.TryCancel(); });
  PARLOUR_TRY(ToResult(CallStub(channel_, context, request, response), context));
  CleanMessage(response);
  return Ok{};
}

ApiResult<> Channel::ToResult(const grpc::Status& status, const grpc::ClientContext& context) {
  std::string refusal = Trailer(context, "parlour-reason");
  if (status.ok() || !refusal.empty()) has_answered_ = true;
  if (status.ok()) return Ok{};
  if (!refusal.empty()) {
    return Failure{.reason = std::move(refusal),
                   .message = CleanLine(status.error_message()),
                   .transient = status.error_code() == grpc::UNAVAILABLE,
                   .arguments = ArgumentsFromJson(Trailer(context, "parlour-arguments"))};
  }
  if (has_answered_ || status.error_code() == grpc::UNIMPLEMENTED)
    return ExplainLoss(server_, status);
  wants_tls_ = !server_.tls && HungUp(status) && SpeaksTls(server_.address);
  return Failure{.message = ExplainNoAnswer(server_, status, wants_tls_)};
}

}  // namespace parlour::client
