// The real server is killed again and again while two players finish one short match after another.
#include <grpcpp/client_context.h>
#include <grpcpp/create_channel.h>
#include <grpcpp/security/credentials.h>
#include <gtest/gtest.h>

#include <atomic>
#include <stop_token>
#include <thread>

#include "client/console/api/api_client.h"
#include "parlour/v1/rating_service.grpc.pb.h"
#include "tests/support/server.h"

namespace parlour::test {
namespace {

class RatedCrashes : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(ada.SignUp("Ada"));
    ASSERT_TRUE(bob.SignUp("Bob"));
    v1::CreateRoomRequest request;
    request.mutable_config()->set_rounds(1);
    request.mutable_config()->mutable_lock()->set_digits(1);
    request.mutable_config()->mutable_lock()->set_mode(v1::LOCK_MODE_DUEL);
    room = ada.CreateRoom(request)->id();
    ASSERT_TRUE(bob.JoinRoom(room, false));
  }

  // Both set a lock, and only Bob opens one.
  void PlayMatch(const std::stop_token& abandon) {
    v1::StartMatchRequest start;
    start.set_room(room);
    ASSERT_TRUE(ada.Send(start, {}, abandon));
    v1::SubmitMoveRequest move;
    move.set_room(room);
    move.mutable_lock()->mutable_choose()->add_digits(7);
    ASSERT_TRUE(ada.Send(move, {}, abandon));
    ASSERT_TRUE(bob.Send(move, {}, abandon));
    move.mutable_lock()->mutable_give_up();
    ASSERT_TRUE(ada.Send(move, {}, abandon));
    move.mutable_lock()->mutable_attempt()->add_digits(7);
    ASSERT_TRUE(bob.Send(move, {}, abandon));
    ++played;
  }

  template <typename Request, typename Response>
  Response Ask(grpc::Status (v1::RatingService::Stub::*method)(grpc::ClientContext*, const Request&,
                                                               Response*),
               const Request& request) {
    grpc::ChannelArguments arguments;
    arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
    v1::RatingService::Stub stub(
        grpc::CreateCustomChannel(server.address(), grpc::InsecureChannelCredentials(), arguments));
    grpc::ClientContext context;
    context.AddMetadata("authorization", "Bearer " + ada.token());
    Response response;
    EXPECT_TRUE((stub.*method)(&context, request, &response).ok());
    return response;
  }

  Server server;
  client::ApiClient ada{{.address = *client::ReadAddress(server.address())}};
  client::ApiClient bob{{.address = *client::ReadAddress(server.address())}};
  std::string room;
  std::atomic<int> played = 0;
};

TEST_F(RatedCrashes, EveryMatchCountsExactlyOnce) {
  constexpr int kMatchKills = 15;
  constexpr int kMostMatches = 1'000;
  std::atomic<bool> stopping = false;
  std::jthread players([&](const std::stop_token& abandon) {
    while (!stopping && played < kMostMatches && !HasFatalFailure()) PlayMatch(abandon);
  });
  for (int kill = 0; kill < kMatchKills; ++kill) {
    const int enough = std::min(played + 1, kMostMatches);
    ASSERT_TRUE(Eventually([&] { return played >= enough; })) << "After kill " << kill;
    server.Restart();
  }
  stopping = true;
  players.join();

  v1::ListRatingsRequest request;
  request.set_game(v1::GAME_LOCK);
  const auto ratings = Ask(&v1::RatingService::Stub::ListRatings, request);
  ASSERT_EQ(ratings.ratings_size(), 2);
  for (const v1::Rating& rating : ratings.ratings()) EXPECT_EQ(rating.matches(), played);

  v1::ListMatchesRequest all;
  all.set_page_size(kMostMatches);
  const auto matches = Ask(&v1::RatingService::Stub::ListMatches, all);
  ASSERT_EQ(matches.matches_size(), played);
  double rating = 1500;
  for (int number = 1; number <= played; ++number) {
    const v1::Match& match = matches.matches(played - number);
    ASSERT_EQ(match.result().match(), number);
    ASSERT_EQ(match.rating_changes(0).before(), rating);
    rating = match.rating_changes(0).after();
  }
}

}  // namespace
}  // namespace parlour::test
