// The games' tables of options, and their presets.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "common/options/tables.h"
#include "server/room/config.h"
#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

using testing::ElementsAre;
using testing::Pair;

class Presets : public testing::Test, public TestServer {
 protected:
  v1::RoomConfig Created(const std::string& request) {
    return Create("Ada", request)->room().config();
  }

  v1::RoomConfig Updated(const std::string& request) {
    EXPECT_EQ(ReasonOf(Ask(&RoomService::UpdateRoom, As("Ada"), request)), "OK") << request;
    return View("Ada").config();
  }

  v1::ListOptionsResponse Tables(const std::string& request = "") {
    return *Ask(&RoomService::ListOptions, {}, request);
  }
};

TEST_F(Presets, EveryOneThatIsListedIsAccepted) {
  for (const bool tournament : {false, true}) {
    const auto tables = Tables(tournament ? "for_tournament: true" : "");
    ASSERT_EQ(tables.games_size(), 3);
    for (const v1::GameOptions& table : tables.games()) {
      std::set<std::string> names;
      for (const v1::Preset& preset : table.presets()) {
        EXPECT_EQ(ReasonOf(room::ResolveConfig(preset.config(), tournament)), "OK") << Text(preset);
        names.insert(preset.name());
      }
      for (const char* name : {"family", "class"}) EXPECT_NE(names.contains(name), tournament);
      EXPECT_TRUE(names.contains("club"));
    }
  }
}

TEST_F(Presets, EveryNumberAndChoiceOfEveryGameHasARule) {
  const auto tables = Tables();
  for (const v1::GameOptions& table : tables.games()) {
    const auto* game = v1::RoomConfig::descriptor()->FindFieldByNumber(table.game());
    for (int index = 0; index < game->message_type()->field_count(); ++index) {
      const auto* field = game->message_type()->field(index);
      if (field->message_type() != nullptr ||
          field->type() == google::protobuf::FieldDescriptor::TYPE_BOOL)
        continue;
      EXPECT_THAT(table.rules(),
                  testing::Contains(testing::Property(
                      &v1::OptionRule::option, fmt::format("{}.{}", game->name(), field->name()))));
    }
  }
}

TEST_F(Presets, OtherOptionsOverrideOneAndDropWhatConflictsWithThem) {
  const v1::RoomConfig config =
      Created("preset: 'class' config { rounds: 2 lock { mode: LOCK_MODE_DUEL } }");
  EXPECT_EQ(config.rounds(), 2);
  EXPECT_EQ(config.lock().digits(), 3);
  EXPECT_FALSE(config.lock().house());
  EXPECT_EQ(View("Ada").seats_size(), 0);
  EXPECT_FALSE(
      Created("preset: 'family' config { lock {} } changed_fields: ['lock', 'hints']").hints());
  EXPECT_EQ(Create("Ada", "preset: 'class' seated: true")->room().seats_size(), 1);
}

TEST_F(Presets, ClassBringsBackTheClocksThatFamilyTookAway) {
  EXPECT_FALSE(Created("preset: 'family' config { seats: 5 countdown {} }").clocks());
  const v1::RoomConfig config = Updated("preset: 'class'");
  EXPECT_TRUE(config.clocks());
  EXPECT_FALSE(config.hints());
  EXPECT_EQ(config.countdown().seconds(), 120);
  EXPECT_EQ(config.seats(), 5);
}

TEST_F(Presets, ARoomKeepsItsPresetWhenTheGameChangesEvenAfterARestart) {
  Created("preset: 'family' config { countdown {} }");
  Restart();
  const v1::RoomConfig config = Updated("config { lock {} } changed_fields: 'lock'");
  EXPECT_EQ(config.lock().digits(), 3);
  EXPECT_FALSE(config.clocks());
  EXPECT_EQ(View("Ada").asked().preset(), "family");
}

TEST_F(Presets, WhatTheHostChoseOutlastsAChangeOfGame) {
  Created("preset: 'class' config { rounds: 8 countdown {} }");
  EXPECT_EQ(Updated("config { lock {} } changed_fields: 'lock'").rounds(), 8);
}

TEST_F(Presets, OneDeviceHasNoClocksAndNoRaceWhateverIsChosenLater) {
  Created("one_device: true config { lock {} }");
  const v1::RoomConfig config = Updated("config { clocks: true countdown {} }");
  EXPECT_FALSE(config.clocks());
  EXPECT_TRUE(config.wait_for_host());
  EXPECT_EQ(config.countdown().format(), v1::COUNTDOWN_FORMAT_EVERYONE);
}

TEST_F(Presets, ARefusalNamesItsValuesAndNoFlag) {
  const Refusal conflict =
      Create("Ada", "config { lock { mode: LOCK_MODE_DUEL house: true } }").error();
  EXPECT_THAT(conflict.arguments,
              ElementsAre(Pair("detail", "option_conflict"), Pair("option", "house"),
                          Pair("other", "mode"), Pair("other_value", "duel")));
  EXPECT_EQ(conflict.message, "The option house cannot be chosen while mode is duel.");
  EXPECT_THAT(Create("Ada", "config { seats: 65 }").error().arguments,
              ElementsAre(Pair("detail", "option_range"), Pair("least", "1"), Pair("most", "64"),
                          Pair("option", "seats"), Pair("value", "65")));
  EXPECT_THAT(Create("Ada", "preset: 'fiendish'").error().message,
              testing::HasSubstr("It has club, classic, family, class."));
}

}  // namespace
}  // namespace parlour::test
