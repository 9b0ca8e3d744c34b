// The standard health service, on the server's own queue. gRPC's ready-made one starts threads that
// poll every socket, so that most calls would be read on one thread and handed to another.
#pragma once

#include <memory>
#include <mutex>
#include <set>

#include "grpc/health/v1/health.grpc.pb.h"
#include "server/transport/grpc/queues.h"

namespace parlour::rpc {

class Health {
 public:
  void Register(grpc::ServerBuilder& builder) { builder.RegisterService(&service_); }

  // Call once the server has started.
  void Serve(Queues& queues);

  // Answers NOT_SERVING from now on. Each watch is told so, and ends.
  void Stop();

 private:
  using Request = grpc::health::v1::HealthCheckRequest;
  using Response = grpc::health::v1::HealthCheckResponse;
  class Check;
  class Watch;

  Response StatusOf(const Request& request) const;

  grpc::health::v1::Health::AsyncService service_;
  std::mutex mutex_;  // Guards what follows, and every watch.
  bool serving_ = true;
  std::set<std::shared_ptr<Watch>> watches_;
};

}  // namespace parlour::rpc
