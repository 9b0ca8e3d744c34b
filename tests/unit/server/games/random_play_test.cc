// What must hold for every game in the catalogue, whatever is played.
#include "tests/support/service/random_play.h"

#include <gmock/gmock.h>

#include <array>

#include "common/crypto/digest.h"
#include "server/games/catalogue.h"
#include "server/room/view.h"
#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

constexpr std::array kViewers{"Ada", "Bob", "Cy", "Onlooker"};

// Changes every int32 and string in a message, except those inside repeated messages.
void Scramble(google::protobuf::Message& message) {
  using Field = google::protobuf::FieldDescriptor;
  const auto& fields = *message.GetReflection();
  std::vector<const Field*> present;
  fields.ListFields(message, &present);
  for (const Field* field : present) {
    if (field->cpp_type() == Field::CPPTYPE_MESSAGE && !field->is_repeated()) {
      Scramble(*fields.MutableMessage(&message, field));
    } else if (field->cpp_type() == Field::CPPTYPE_STRING && field->is_repeated()) {
      fields.SetRepeatedString(&message, field, 0, "changed");
    } else if (field->cpp_type() == Field::CPPTYPE_STRING) {
      fields.SetString(&message, field, "changed");
    } else if (field->cpp_type() == Field::CPPTYPE_INT32 && field->is_repeated()) {
      fields.SetRepeatedInt32(&message, field, 0, fields.GetRepeatedInt32(message, field, 0) + 1);
    } else if (field->cpp_type() == Field::CPPTYPE_INT32) {
      fields.SetInt32(&message, field, fields.GetInt32(message, field) + 1);
    }
  }
}

class RandomPlay : public testing::TestWithParam<std::string> {
 protected:
  static void PlayMatch(TestServer& server, int players, Random& random) {
    server.Play("rounds: 3 " + GetParam(), {kViewers.begin() + 1, kViewers.begin() + players});
    for (int step = 0; server.View("Ada").phase() != v1::ROOM_PHASE_MATCH_OVER; ++step) {
      ASSERT_LT(step, 2'000) << "The match does not end.";
      const std::string name = kViewers.at(random.Below(players));
      const v1::Room before = server.View(name);
      const auto moved =
          server.Call(&RoomService::SubmitMove, server.As(name), RandomMove(before, random));
      if (!moved) {
        ASSERT_EQ(Text(server.View(name)), Text(before)) << moved.error().message;
        ASSERT_THAT(moved.error().message, testing::EndsWith("."));
      }
      // Without clocks, it is the host who ends a round.
      if (!before.config().clocks() && step % 60 == 59) std::ignore = server.EndRound("Ada");
      server.Wait(random.Between(0, 4));
    }
  }

  static void ExpectNothingHiddenShows(const Records& records, const std::string& viewer) {
    room::State real;
    room::State changed;
    std::vector<std::string> salts;
    for (const Record& record : records) {
      Record other = record;
      Scramble(*other.mutable_hidden());
      if (record.event().player().id() == viewer) {
        *other.mutable_hidden()->mutable_own() = record.hidden().own();
      }
      real.Apply(record);
      changed.Apply(other);
      const v1::Player* member = real.Member(viewer);
      const auto view_of = [&](const room::State& state) {
        return Text(WithoutWhatIsWatched(room::View(state, viewer, real.clock),
                                         member == nullptr ? "?" : member->name()));
      };
      const std::string seen = view_of(real) + Text(room::Project(record, viewer));
      ASSERT_EQ(seen, view_of(changed) + Text(room::Project(other, viewer)));
      if (!real.in_round()) salts.clear();
      if (!record.hidden().salt().empty()) salts.push_back(ToHex(record.hidden().salt()));
      for (const std::string& salt : salts)
        ASSERT_THAT(seen, testing::Not(testing::HasSubstr(salt)));
    }
  }
};

TEST(Catalogue, EveryGameIsPlayedAtRandom) {
  for (const GameKind& game : Catalogue()) {
    EXPECT_THAT(SmallConfigs(), testing::Contains(testing::StartsWith(std::string(game.name))));
  }
}

TEST_P(RandomPlay, MatchesEndReplayAndKeepTheirSecrets) {
  int moves = 0;
  for (int seed = 0; seed < 6; ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    TestServer server(TestServer::kPatient, seed);
    Random random(seed);
    ASSERT_NO_FATAL_FAILURE(PlayMatch(server, 1 + (seed % 3), random));

    const Records records = *server.journal.Read(server.room, 0, 1'000'000);
    for (const Record& record : records) {
      if (record.event().has_player() && FindGame(record.event().kind_case()) != nullptr) ++moves;
      ASSERT_NE(room::Project(record, "").text(), "");
    }
    EXPECT_EQ(server.service->broken_invariants(), 0);
    std::vector<std::string> live;
    for (const char* name : kViewers) {
      ExpectNothingHiddenShows(records, server.IdOf(name));
      live.push_back(Text(server.View(name)));
    }
    server.Restart();
    for (std::size_t index = 0; index < kViewers.size(); ++index) {
      EXPECT_EQ(Text(server.View(kViewers.at(index))), live[index]);
    }
  }
  EXPECT_GT(moves, 50);
}

INSTANTIATE_TEST_SUITE_P(EveryGame, RandomPlay, testing::ValuesIn(SmallConfigs()));

}  // namespace
}  // namespace parlour::test
