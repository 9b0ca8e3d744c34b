#include "server/transport/grpc/health.h"

#include <google/protobuf/descriptor.h>

namespace parlour::rpc {

// Both kinds of call belong to their operations, and each that arrives waits for its successor.
// Neither counts as use of the server, so a probe keeps no idle server running.
class Health::Check : public std::enable_shared_from_this<Check> {
 public:
  Check(Health& health, Queues& queues) : health_(health), queues_(queues), hold_(queues.main()) {}

  void Await() {
    health_.service_.RequestCheck(&context_, &request_, &responder_, queues_.arrivals(),
                                  queues_.arrivals(), started_.Begin(shared_from_this()));
  }

 private:
  void Started(bool ok) {
    if (!ok) return;
    std::make_shared<Check>(health_, queues_)->Await();
    const std::scoped_lock lock(health_.mutex_);
    const Response response = health_.StatusOf(request_);
    const grpc::Status status = response.status() == Response::SERVICE_UNKNOWN
                                    ? grpc::Status(grpc::NOT_FOUND, "There is no such service.")
                                    : grpc::Status::OK;
    responder_.Finish(response, status, finished_.Begin(shared_from_this()));
  }

  Health& health_;
  Queues& queues_;
  Queue::Hold hold_;
  grpc::ServerContext context_;
  Request request_;
  grpc::ServerAsyncResponseWriter<Response> responder_{&context_};
  Operation<Check> started_{&Check::Started};
  Operation<Check> finished_{nullptr};
};

class Health::Watch : public std::enable_shared_from_this<Watch> {
 public:
  Watch(Health& health, Queues& queues) : health_(health), queues_(queues), hold_(queues.main()) {}

  void Await() {
    context_.AsyncNotifyWhenDone(done_.Begin(shared_from_this()));
    health_.service_.RequestWatch(&context_, &request_, &writer_, queues_.arrivals(),
                                  queues_.arrivals(), started_.Begin(shared_from_this()));
  }

  // The caller holds the mutex, and no write is in flight.
  void Finish() {
    writer_.WriteAndFinish(health_.StatusOf(request_), {}, grpc::Status::OK,
                           finished_.Begin(shared_from_this()));
  }

 private:
  void Started(bool ok) {
    if (!ok) {
      done_.Abandon();  // A call that never started is never done.
      return;
    }
    std::make_shared<Watch>(health_, queues_)->Await();
    const std::scoped_lock lock(health_.mutex_);
    writer_.Write(health_.StatusOf(request_), written_.Begin(shared_from_this()));
  }

  void Written(bool ok) {
    const std::scoped_lock lock(health_.mutex_);
    if (!ok || over_) return;
    if (health_.serving_) {
      health_.watches_.insert(shared_from_this());
    } else {
      Finish();
    }
  }

  void Done(bool /*ok*/) {
    const std::scoped_lock lock(health_.mutex_);
    over_ = true;
    health_.watches_.erase(shared_from_this());
  }

  Health& health_;
  Queues& queues_;
  Queue::Hold hold_;
  grpc::ServerContext context_;
  Request request_;
  grpc::ServerAsyncWriter<Response> writer_{&context_};
  Operation<Watch> started_{&Watch::Started};
  Operation<Watch> written_{&Watch::Written};
  Operation<Watch> finished_{nullptr};
  Operation<Watch> done_{&Watch::Done};
  bool over_ = false;
};

void Health::Serve(Queues& queues) {
  std::make_shared<Check>(*this, queues)->Await();
  std::make_shared<Watch>(*this, queues)->Await();
}

void Health::Stop() {
  const std::scoped_lock lock(mutex_);
  serving_ = false;
  for (const auto& watch : std::exchange(watches_, {})) watch->Finish();
}

Health::Response Health::StatusOf(const Request& request) const {
  const std::string& name = request.service();
  const auto* known = google::protobuf::DescriptorPool::generated_pool();
  Response response;
  response.set_status(serving_ ? Response::SERVING : Response::NOT_SERVING);
  if (!name.empty() && known->FindServiceByName(name) == nullptr) {
    response.set_status(Response::SERVICE_UNKNOWN);
  }
  return response;
}

}  // namespace parlour::rpc
