#include "server/transport/grpc/queue.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

#include "server/telemetry/log.h"
#include "server/telemetry/metrics.h"

namespace parlour::rpc {
namespace {

thread_local const Queue* queue_of_this_thread = nullptr;

}  // namespace

void Queue::Run() {
  queue_of_this_thread = this;
  void* tag = nullptr;
  bool ok = false;
  while (queue_->Next(&tag, &ok)) static_cast<Tag*>(tag)->Completed(ok);
}

bool Queue::OnOwnThread() const { return queue_of_this_thread == this; }

void Queue::Post(std::function<void()> task) {
  const std::scoped_lock lock(mutex_);
  posted_.push_back(std::move(task));
  if (posted_.size() == 1)
    alarm_.Set(get(), gpr_inf_past(GPR_CLOCK_MONOTONIC), static_cast<Tag*>(this));
}

// Runs posted tasks in small batches, so that each call is still in the CPU cache when its write
// completes.
void Queue::Completed(bool /*ok*/) {
  constexpr std::size_t kAtATime = 32;
  std::vector<std::function<void()>> tasks;
  {
    const std::scoped_lock lock(mutex_);
    for (; tasks.size() < kAtATime && !posted_.empty(); posted_.pop_front()) {
      tasks.push_back(std::move(posted_.front()));
    }
    if (!posted_.empty())
      alarm_.Set(get(), gpr_inf_past(GPR_CLOCK_MONOTONIC), static_cast<Tag*>(this));
  }
  for (const auto& task : tasks) task();
}

void Queue::Release() {
  if (--guards_ == 0) queue_->Shutdown();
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
  if (const std::string_view reason = refusal.reason.name; !reason.empty()) {  // Health has none.
    metrics::CountRefusal(reason);
    log::Write(log::Level::kDebug, "A call was refused.", {{"reason", reason}});
    context.AddTrailingMetadata("parlour-reason", std::string(reason));
  }
  return {static_cast<grpc::StatusCode>(refusal.reason.status), refusal.message};
}

}  // namespace parlour::rpc
