#include <gtest/gtest.h>

#include <chrono>
#include <future>
#include <stop_token>

#include "client/console/api/address.h"
#include "client/console/api/clean_message.h"
#include "client/console/api/endpoint.h"
#include "client/console/api/retry.h"
#include "parlour/v1/room_service.pb.h"

namespace parlour::client {
namespace {

TEST(Address, ThePortMayBeLeftOut) {
  EXPECT_EQ(FormatAddress(*ReadAddress(" Den.local ")), "den.local:7952");
  EXPECT_EQ(FormatAddress(*ReadAddress("192.168.1.20:80")), "192.168.1.20:80");
  EXPECT_EQ(FormatAddress(*ReadAddress("::1")), "[::1]:7952");
  EXPECT_EQ(FormatAddress(*ReadAddress("[::1]")), "[::1]:7952");
  EXPECT_EQ(FormatAddress(*ReadAddress("[::1]:9")), "[::1]:9");
}

TEST(Address, AnythingButAHostAndAPortIsRefused) {
  for (const char* typed : {"", ":80", "den:", "den:0", "den:65536", "den:x", "a b", "unix:/a",
                            "http://den:80", "den:4294967376"}) {
    EXPECT_FALSE(ReadAddress(typed)) << typed;
  }
}

TEST(ServerKey, ATokenFromTlsIsNeverFoundForAPlainConnection) {
  EXPECT_NE(ServerKey({.address = LocalAddress(), .tls = Tls{}}),
            ServerKey({.address = LocalAddress()}));
}

TEST(Backoff, ItGivesUpWhenStoppedOrOutOfPatience) {
  const std::stop_source source;
  EXPECT_TRUE(Backoff(std::chrono::seconds(60)).Pause(source.get_token()));
  EXPECT_FALSE(Backoff(std::chrono::seconds(0)).Pause(source.get_token()));
  source.request_stop();
  EXPECT_FALSE(Backoff(std::chrono::seconds(60)).Pause(source.get_token()));
}

TEST(Watchdog, ItBarksAtSilenceAndNotWhenDismissed) {
  std::promise<void> barked;
  const Watchdog hungry(std::chrono::milliseconds(1), [&] { barked.set_value(); });
  const Watchdog patient(std::chrono::hours(1), [] { ADD_FAILURE(); });
  EXPECT_EQ(barked.get_future().wait_for(std::chrono::seconds(30)), std::future_status::ready);
}

TEST(CleanMessage, TextAtAnyDepthLosesWhatCouldSteerATerminal) {
  v1::WatchRoomResponse update;
  update.add_events()->set_text("one\ntwo\x1B[2J");
  update.mutable_room()->add_seats()->mutable_player()->set_name("A\x1B]0;title\ada\r");
  CleanMessage(update);
  EXPECT_EQ(update.events(0).text(), "one two");
  EXPECT_EQ(update.room().seats(0).player().name(), "Ada");
}

}  // namespace
}  // namespace parlour::client
