#include "server/transport/grpc/queue.h"

#include <absl/strings/str_replace.h>

#include "server/transport/calls.h"
#include "server/transport/listener/network.h"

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

Caller CallerOf(const grpc::ServerContext& context, const Peers& peers) {
  Caller caller;
  caller.address = [&context, &peers] {
    std::string forwarded;
    for (const auto& [name, value] : context.client_metadata()) {
      if (name == "x-forwarded-for") forwarded += "," + std::string(value.data(), value.size());
    }
    // The peer is as in "ipv4:10.0.0.7:50312" or "ipv6:%5B::1%5D:50312".
    const std::string peer = absl::StrReplaceAll(context.peer(), {{"%5B", "["}, {"%5D", "]"}});
    const auto address = platform::ParseAddress(peer.substr(peer.find(':') + 1));
    const std::string host =
        peers.relay != nullptr
            ? peers.relay->ClientAt(address ? address->port : 0)
            : CanonicalIp(address ? address->host : "").value_or(peer.substr(0, peer.rfind(':')));
    return ClientAddress(host, forwarded, peers.trusted_proxies);
  };
  const auto header = context.client_metadata().find("authorization");
  if (header != context.client_metadata().end())
    caller.token = BearerToken({header->second.data(), header->second.size()});
  return caller;
}

grpc::Status StatusOf(const Refusal& refusal, grpc::ServerContextBase& context) {
  // The health service's refusal has no reason.
  if (!refusal.reason.name.empty())
    context.AddTrailingMetadata("parlour-reason", ReportRefusal(refusal).reason());
  if (!refusal.arguments.empty())
    context.AddTrailingMetadata("parlour-arguments", ArgumentsAsJson(refusal.arguments));
  return {static_cast<grpc::StatusCode>(refusal.reason.status), refusal.message};
}

}  // namespace parlour::rpc
