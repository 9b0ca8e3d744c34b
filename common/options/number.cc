// The options and presets of the number game.
#include "common/games/number/magic_lists.h"
#include "common/options/tables.h"

namespace parlour::options {

Table NumberTable() {
  constexpr Condition kLists{"number.mode", v1::NUMBER_MODE_LISTS};
  constexpr Condition kHigherLower{"number.mode", v1::NUMBER_MODE_HIGHER_LOWER};
  return {
      .rules =
          {
              NotInTournaments("number.mode", v1::NUMBER_MODE_HIGHER_LOWER),  // Lists are unrated.
              {"number.mode", v1::NUMBER_MODE_LISTS},
              NotWith("number.house", kLists),
              NotInTournaments("number.host_sets"),
              NotWith("number.host_sets", kLists),
              NotWith("number.host_sets", {"number.house"}),
              {"number.max", number::kDefaultListsMax, 2, number::kLargestListNumber, {}, kLists},
              {"number.max", 100, 2, number::kLargestNumber},
              {.option = "number.lies", .usual = 0, .when = kHigherLower, .effect = kOnlyDefault},
              {"number.lies", 0, 0, 1},
              NotWith("number.speed_bonus", kLists),
              NotWith("number.everyone_scores", kHigherLower),
              {"number.choose_seconds", 60, 1, kLongestWaitSeconds},
              {"number.guess_seconds", 5, 0, kLongestWaitSeconds},
              {"number.find_seconds", 20, 1, kLongestWaitSeconds, {}, kLists},
              {"number.find_seconds", 300, 1, kLongestWaitSeconds},
          },
      .presets =
          {
              MakePreset("club",
                         "number { mode: NUMBER_MODE_HIGHER_LOWER max: 1000 house: true "
                         "speed_bonus: true }"),
              MakePreset("classic", "number { mode: NUMBER_MODE_LISTS }"),
              MakePreset("family", "number { mode: NUMBER_MODE_HIGHER_LOWER max: 50 }"),
              MakePreset("class",
                         "rounds: 5 number { mode: NUMBER_MODE_HIGHER_LOWER house: true }"),
          },
      // The thinker answers every list before the device goes round, and being first wins nothing.
      .one_device = {Always("number.guess_seconds", 0), Always("number.everyone_scores", 1, kLists),
                     Always("number.speed_bonus", 0)}};
}

}  // namespace parlour::options
