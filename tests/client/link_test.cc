#include <gtest/gtest.h>

#include "client/link/address.h"
#include "client/link/clean_message.h"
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
