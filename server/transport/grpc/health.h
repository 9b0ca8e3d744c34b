// The standard gRPC health service. gRPC's built-in one is not used, because its threads poll every
// socket, so that most calls would be read on one thread and handled on another.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "grpc/health/v1/health.pb.h"
#include "server/transport/grpc/method.h"

namespace parlour::rpc {

class Health {
 public:
  Health();

  void Register(grpc::ServerBuilder& builder) { builder.RegisterService(&service_); }

  // Call once the server has started. Health checks do not keep an idle server running.
  void Serve(Queues& queues);

  // Answers NOT_SERVING from now on. Each watch is sent that status, and ends.
  void Stop();

 private:
  using Request = grpc::health::v1::HealthCheckRequest;
  using Response = grpc::health::v1::HealthCheckResponse;

  struct Watch {
    std::shared_ptr<Watcher> stream;
    Request request;
    bool writable = false;
    std::optional<bool> reported;  // The value of `serving_` that was last sent.
  };

  // The caller of each of these holds the mutex.
  Response Answer(const Request& request) const;
  void Update(Watch& watch) const;

  AsyncService service_;
  std::mutex mutex_;  // Guards what follows, and every watch.
  bool serving_ = true;
  std::vector<std::weak_ptr<Watch>> watches_;
};

}  // namespace parlour::rpc
