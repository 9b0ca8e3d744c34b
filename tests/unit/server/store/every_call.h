// Makes any call of the API by its name, with its request in text format.
#pragma once

#include <google/protobuf/descriptor.h>

#include <set>
#include <string>

#include "tests/support/service/test_server.h"

namespace parlour::test {

// The names of the methods of every service, streams included.
inline std::set<std::string> EveryCall() {
  std::set<std::string> names;
  for (const ApiCall& call : ApiCalls()) {
    const auto* service = call.method->service();
    for (int at = 0; at < service->method_count(); ++at) names.emplace(service->method(at)->name());
  }
  return names;
}

// Returns the response as text. Both streams open in the same way, and give their history.
inline Result<std::string> CallByName(TestServer& server, const Caller& caller,
                                      const std::string& name, const std::string& text) {
  const auto call =
      std::ranges::find(ApiCalls(), name, [](const ApiCall& row) { return row.method->name(); });
  if (call == ApiCalls().end()) {
    const auto viewer = std::make_shared<Viewer>();
    auto stream = server.service->part<RoomService>().WatchRoom(
        caller, Parse<v1::WatchRoomRequest>(text + " after_revision: 0"), viewer);
    PARLOUR_TRY(stream);
    (viewer->subscription = *std::move(stream))->Ready();
    server.Wait(0);
    viewer->subscription.reset();
    std::string updates;
    for (const v1::WatchRoomResponse& update : viewer->updates) updates += Text(update);
    return updates;
  }
  const std::unique_ptr<google::protobuf::Message> request(
      google::protobuf::MessageFactory::generated_factory()
          ->GetPrototype(call->method->input_type())
          ->New());
  if (!google::protobuf::TextFormat::ParseFromString(text, request.get()))
    throw std::invalid_argument("Not a valid request for " + name + ": " + text);
  std::optional<Result<std::string>> answer;
  call->Run(*server.service, caller, *request, [&](const auto& result) {
    answer = result ? Result<std::string>(Text(**result)) : result.error();
  });
  server.Wait(0);
  return answer.value();
}

}  // namespace parlour::test
