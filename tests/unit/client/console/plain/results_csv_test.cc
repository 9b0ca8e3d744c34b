#include "client/console/plain/results_csv.h"

#include <google/protobuf/text_format.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "common/lists/csv.h"
#include "parlour/v1/room_service.pb.h"

namespace parlour::client {
namespace {

TEST(ResultsCsv, ANameThatASpreadsheetWouldConvertGetsAnApostrophe) {
  for (const std::string name :
       {"=1+1", "+44", "-x", "@Ada", "\tAda", "＝A1", "007", "1-2", "1e5", "(5)", "€5", "٠٠٧",
        "#N/A", "'Ada", "TRUE", "false", "Sept2", "May 5"}) {
    EXPECT_EQ(TextCell(name), "\"'" + name + '"');
  }
}

TEST(ResultsCsv, AnOrdinaryNameIsOnlyQuoted) {
  for (const std::string name : {"Ada", "Sam 2", "May", "Mark 2", "Zoë", "李雷", "Lee, Jo"}) {
    EXPECT_EQ(TextCell(name), '"' + name + '"');
  }
  EXPECT_EQ(TextCell(R"(Jo "Q")"), R"("Jo ""Q""")");
}

TEST(ResultsCsv, TiesShareAPlaceAndARoundThatWasMissedIsEmpty) {
  v1::ListEventsResponse history;
  ASSERT_TRUE(google::protobuf::TextFormat::ParseFromString(
      R"(events { round_started { players { id: 'a' } players { id: 'c' } } }
         events { round_ended { scores { player { id: 'a' } points: 10 } } }
         events { round_started { players { id: 'a' } players { id: 'b' } players { id: 'c' } } }
         events { round_ended { scores { player { id: 'b' } points: 10 } } }
         events { match_ended {
           scores { player { id: 'a' name: 'Ada' } points: 10 }
           scores { player { id: 'b' name: 'Bob' } points: 10 }
           scores { player { id: 'c' name: 'Cog' bot_level: BOT_LEVEL_EASY } } } })",
      &history));
  const std::vector<v1::Event> events(history.events().begin(), history.events().end());
  EXPECT_EQ(ResultsAsCsv(events.back().match_ended(), events),
            "\uFEFFname,kind,place,total,round_1,round_2\r\n"
            "\"Ada\",person,1,10,10,0\r\n"
            "\"Bob\",person,1,10,,10\r\n"
            "\"Cog\",easy bot,3,0,0,0\r\n");
}

}  // namespace
}  // namespace parlour::client
