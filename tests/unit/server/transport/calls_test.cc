#include "server/transport/calls.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

TEST(CallTable, HasOneRowForEachUnaryMethodOfTheApi) {
  std::set<const google::protobuf::ServiceDescriptor*> services;
  for (const ApiCall& call : ApiCalls()) {
    ASSERT_NE(call.method, nullptr);
    services.insert(call.method->service());
  }
  for (const auto* service : services) {
    for (int index = 0; index < service->method_count(); ++index) {
      const auto* method = service->method(index);
      EXPECT_EQ(std::ranges::count(ApiCalls(), method, &ApiCall::method),
                method->server_streaming() ? 0 : 1)
          << method->full_name();
    }
  }
}

TEST(CallTable, OnlyTheseCallsWorkWithoutAToken) {
  TestServer server;
  std::set<std::string> open;
  for (const ApiCall& call : ApiCalls()) {
    const auto* request = google::protobuf::MessageFactory::generated_factory()->GetPrototype(
        call.method->input_type());
    call.Run(*server.service, {}, *request, [&](const auto& result) {
      const bool for_admin = call.method->service()->name() == "AdminService";
      if (ReasonOf(result) != (for_admin ? "NOT_ADMIN" : "BAD_TOKEN"))
        open.emplace(call.method->name());
    });
  }
  EXPECT_EQ(open, (std::set<std::string>{"AllowByLink", "CheckAnswer", "CheckRoomCode",
                                         "CreatePlayer", "DealPuzzles", "RedeemTicket",
                                         "ListOptions", "ListRatings", "ListRooms", "ProveServer",
                                         "ReadPuzzles", "RunLab", "SignIn", "SolveCountdown"}));
}

}  // namespace
}  // namespace parlour::test
