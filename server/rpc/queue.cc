#include "server/rpc/queue.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

#include "server/log/log.h"
#include "server/metrics/metrics.h"

namespace parlour::rpc {

void Queue::Run() {
  void* tag = nullptr;
  bool ok = false;
  while (queue_->Next(&tag, &ok)) static_cast<Step*>(tag)->Completed(ok);
}

void Queue::NoteStreams(int change) {
  NoteCall();
  streams_ += change;
}

Time Queue::IdleFor() const {
  if (streams_ > 0) return {};
  return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now() - last_call_.load());
}

void Queue::Release() {
  if (--holds_ == 0) queue_->Shutdown();
}

Caller CallerOf(const grpc::ServerContext& context) {
  constexpr absl::string_view kScheme = "bearer ";
  Caller caller;
  caller.address = [&context] {
    const std::string peer = context.peer();  // Such as "ipv4:10.0.0.7:50312".
    return peer.substr(0, peer.rfind(':'));
  };
  const auto header = context.client_metadata().find("authorization");
  if (header == context.client_metadata().end()) return caller;
  const absl::string_view value(header->second.data(), header->second.size());
  if (absl::StartsWithIgnoreCase(value, kScheme)) {
    const absl::string_view token = absl::StripAsciiWhitespace(value.substr(kScheme.size()));
    caller.token = {token.data(), token.size()};
  }
  return caller;
}

grpc::Status StatusOf(const Refusal& refusal, grpc::ServerContextBase& context) {
  metrics::CountRefusal(refusal.reason.name);
  log::Write(log::Level::kDebug, "A call was refused.", {{"reason", refusal.reason.name}});
  context.AddTrailingMetadata("parlour-reason", std::string(refusal.reason.name));
  return {static_cast<grpc::StatusCode>(refusal.reason.status), refusal.message};
}

}  // namespace parlour::rpc
