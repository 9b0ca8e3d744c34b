#include <absl/synchronization/mutex.h>
#include <grpcpp/generic/async_generic_service.h>
#include <grpcpp/grpcpp.h>

#include <deque>
#include <iostream>

#include "tests/bench/bare/bare_rooms.h"

namespace parlour::bare {
namespace {

// What to do when an operation succeeds. Its address is the operation's tag.
using Completion = std::function<void()>;

struct Call final : Stream {
  void Write(const std::string& message) override {
    const grpc::Slice bytes(message);
    stream.Write(grpc::ByteBuffer(&bytes, 1), &written);
  }

  grpc::GenericServerContext context;
  grpc::GenericServerAsyncReaderWriter stream{&context};
  grpc::ByteBuffer request;
  Completion started;
  Completion read;
  Completion written;
};

struct GrpcServer {
  void AcceptNext() {
    Call& call = calls.emplace_back();
    call.started = [this, &call] {
      call.stream.Read(&call.request, &call.read);
      AcceptNext();
    };
    call.read = [this, &call] {
      grpc::Slice whole;
      if (call.request.DumpToSingleSlice(&whole).ok())
        rooms.Receive(call, whole.begin(), whole.size());
      call.stream.Read(&call.request, &call.read);
    };
    call.written = [this, &call] { rooms.Written(call); };
    service.RequestCall(&call.context, &call.stream, queue.get(), queue.get(), &call.started);
  }

  grpc::AsyncGenericService service;
  std::unique_ptr<grpc::ServerCompletionQueue> queue;
  std::deque<Call> calls;
  Rooms rooms;
};

}  // namespace

void ServeGrpc() {
  absl::SetMutexDeadlockDetectionMode(absl::OnDeadlockCycle::kIgnore);
  GrpcServer bare;
  int port = 0;
  grpc::ServerBuilder builder;
  // Parlour turns off the same features.
  for (const char* feature : {GRPC_ARG_HTTP2_BDP_PROBE, GRPC_ARG_ENABLE_PER_MESSAGE_COMPRESSION,
                              GRPC_ARG_ENABLE_CHANNELZ, "grpc.enable_deadline_checking"})
    builder.AddChannelArgument(feature, 0);
  builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_TIME_MS, std::numeric_limits<int>::max());
  builder.AddListeningPort("127.0.0.1:0", grpc::InsecureServerCredentials(), &port);
  builder.RegisterAsyncGenericService(&bare.service);
  bare.queue = builder.AddCompletionQueue();
  const auto server = builder.BuildAndStart();
  std::cout << "listening on 127.0.0.1:" << port << '\n' << std::flush;
  bare.AcceptNext();
  void* tag = nullptr;
  for (bool ok = false; bare.queue->Next(&tag, &ok); bare.rooms.Flush()) {
    do {
      if (ok) (*static_cast<Completion*>(tag))();
    } while (bare.queue->AsyncNext(&tag, &ok, gpr_inf_past(GPR_CLOCK_MONOTONIC)) ==
             grpc::CompletionQueue::GOT_EVENT);
  }
}

}  // namespace parlour::bare
