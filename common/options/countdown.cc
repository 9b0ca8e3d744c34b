// The options and presets of Countdown.
#include "common/games/countdown/dealer.h"
#include "common/games/countdown/goal.h"
#include "common/games/countdown/levels.h"
#include "common/options/tables.h"

namespace parlour::options {

static_assert(kMostLevel == countdown::kLevels);

Table CountdownTable() {
  constexpr Condition kLevel{.option = "countdown.level", .value = 0, .negated = true};
  constexpr Condition kDeclare{"countdown.format", v1::COUNTDOWN_FORMAT_DECLARE};
  const std::string everyone = "format: COUNTDOWN_FORMAT_EVERYONE seconds: 120 ";
  return {
      .rules =
          {
              {"countdown.level", {}, 0, kMostLevel},
              // A level checks answers as television does, but deals its own tiles.
              {.option = "countdown.rules",
               .usual = v1::COUNTDOWN_RULES_TV,
               .when = kLevel,
               .effect = kOnlyDefault,
               .replaces = true},
              {"countdown.rules", v1::COUNTDOWN_RULES_CARDS},
              {"countdown.format", v1::COUNTDOWN_FORMAT_RACE},
              NotWith("countdown.difficulty", kLevel, v1::COUNTDOWN_DIFFICULTY_ANY),
              {"countdown.difficulty", v1::COUNTDOWN_DIFFICULTY_ANY},
              NotWith("countdown.operators", kLevel, v1::COUNTDOWN_OPERATORS_ALL),
              {"countdown.operators", v1::COUNTDOWN_OPERATORS_ALL},
              NotWith("countdown.most_target", kLevel),
              {"countdown.most_target", {}, 1, countdown::kHighestGoal},
              NotWith("countdown.least_target", kLevel),
              {"countdown.least_target", {}, 1, countdown::kHighestGoal, "countdown.most_target"},
              NotWith("countdown.large", kLevel),
              NotWith("countdown.large", {"countdown.rules", v1::COUNTDOWN_RULES_CARDS}),
              {"countdown.large", {}, 0, countdown::kLargeTiles},
              NotWith("countdown.strict", {kDeclare.option, kDeclare.value, /*negated=*/true}),
              {"countdown.seconds", 30, 1, kLongestWaitSeconds, {}, kDeclare},
              {"countdown.seconds", 60, 1, kLongestWaitSeconds},
              {"countdown.working_seconds", 15, 1, kLongestWaitSeconds, {}, {"countdown.strict"}},
              {"countdown.working_seconds", 45, 1, kLongestWaitSeconds},
              {"countdown.pick_seconds", 60, 1, kLongestWaitSeconds},
          },
      .presets =
          {
              MakePreset("classic", "countdown {}"),
              MakePreset("family", "hints: true countdown {" + everyone + "level: 2 }"),
              MakePreset("class", "rounds: 5 countdown {" + everyone +
                                      "difficulty: COUNTDOWN_DIFFICULTY_EASY }"),
              MakePreset("club",
                         "countdown { rules: COUNTDOWN_RULES_TV format: COUNTDOWN_FORMAT_DECLARE "
                         "strict: true }"),
          },
      // In a race, whoever had the device first would win.
      .one_device = {Always("countdown.format", v1::COUNTDOWN_FORMAT_EVERYONE,
                            {"countdown.format", v1::COUNTDOWN_FORMAT_RACE})}};
}

}  // namespace parlour::options
