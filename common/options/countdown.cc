// The options and presets of Countdown.
#include "common/games/countdown/dealer.h"
#include "common/options/tables.h"

namespace parlour::options {

Table CountdownTable() {
  const std::string easy =
      "format: COUNTDOWN_FORMAT_EVERYONE difficulty: COUNTDOWN_DIFFICULTY_EASY seconds: 120";
  return {.rules =
              {
                  {"countdown.rules", v1::COUNTDOWN_RULES_CARDS},
                  {"countdown.format", v1::COUNTDOWN_FORMAT_RACE},
                  {"countdown.difficulty", v1::COUNTDOWN_DIFFICULTY_ANY},
                  NotWith("countdown.large", {"countdown.rules", v1::COUNTDOWN_RULES_CARDS}),
                  {"countdown.large", {}, 0, countdown::kLargeTiles},
                  {"countdown.seconds",
                   30,
                   1,
                   kLongestWaitSeconds,
                   {},
                   {"countdown.format", v1::COUNTDOWN_FORMAT_DECLARE}},
                  {"countdown.seconds", 60, 1, kLongestWaitSeconds},
                  {"countdown.working_seconds", 45, 1, kLongestWaitSeconds},
                  {"countdown.pick_seconds", 60, 1, kLongestWaitSeconds},
              },
          .presets =
              {
                  MakePreset("classic", "countdown {}"),
                  MakePreset("family", "hints: true countdown {" + easy + "}"),
                  MakePreset("class", "rounds: 5 countdown {" + easy + "}"),
                  MakePreset(
                      "club",
                      "countdown { rules: COUNTDOWN_RULES_TV format: COUNTDOWN_FORMAT_DECLARE }"),
                  MakePreset("fiendish",
                             "countdown { rules: COUNTDOWN_RULES_TV large: 2 difficulty: "
                             "COUNTDOWN_DIFFICULTY_HARD seconds: 90 }"),
              },
          // In a race, whoever had the device first would win.
          .one_device = {Always("countdown.format", v1::COUNTDOWN_FORMAT_EVERYONE,
                                {"countdown.format", v1::COUNTDOWN_FORMAT_RACE})}};
}

}  // namespace parlour::options
