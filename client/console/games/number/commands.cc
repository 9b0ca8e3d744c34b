// The number game on the command line and in the menu.
#include <fmt/core.h>

#include "client/console/commands/command_table.h"
#include "client/console/commands/flags.h"
#include "client/console/games/number/trick.h"
#include "client/console/games/number/ui.h"
#include "client/console/plain/questions.h"
#include "common/games/number/magic_lists.h"
#include "common/options/tables.h"

namespace parlour::client {

std::vector<OptionHelp> NumberUi::Flags() const {
  return {
      {"mode", "How the number is found"},
      {"max", "The largest number"},
      {"lies", "With lists, how many lies the thinker may tell: 0 or 1"},
      {"house", "In higher-lower, the house thinks of every number"},
      {"host_sets", "In higher-lower, you choose every number, with or without a seat"},
      {"speed_bonus", "In higher-lower, the bonus goes to the first to find it"},
      {"everyone_scores", "With lists, every right guess scores"},
      {"choose_seconds", "Time to choose the number or answer a list"},
      {"guess_seconds", "Time to guess between lists"},
      {"find_seconds", "Time to find the number"},
  };
}

void NumberUi::AddCommands(CommandTable& commands) const {
  auto& trick = commands.NewArguments<Trick>();
  CLI::App& app =
      commands.Add({.name = "trick", .help = "Have your mind read", .offline = true},
                   [&trick](Options&, Keyboard& keyboard) { return RunTrick(trick, keyboard); });
  AddNumber(app, "--max", trick.max,
            fmt::format("The largest number ({})", number::kDefaultListsMax));
  AddNumber(app, "--lies", trick.lies, "Lies you may tell: 0 or 1 (0)");
  AddText(app, "--lists", trick.folder,
          "Read magicList1.txt, magicList2.txt and so on from this folder")
      ->type_name("DIR")
      ->check(NotEmpty);
}

std::vector<MenuItem> NumberUi::ExtraMenuItems() const {
  return {{"Have your mind read", [](Keyboard& keyboard) { RunTrick({}, keyboard); }}};
}

bool NumberUi::AskOptions(Opponents opponents, Keyboard& keyboard, v1::RoomConfig& config) const {
  Choices<v1::NumberMode> modes = {
      {v1::NUMBER_MODE_LISTS, "Magic lists: work it out from the lists that hold it"},
      {v1::NUMBER_MODE_HIGHER_LOWER, "Higher or lower: close in on it, guess by guess"}};
  // The two modes as they are would leave two careful players level.
  constexpr v1::NumberMode kHeadToHead = v1::NUMBER_MODE_UNSPECIFIED;
  if (opponents == Opponents::kBot || opponents == Opponents::kTwo)
    modes.insert(modes.begin(),
                 {kHeadToHead, "Head to head: race to find the same number, higher or lower"});
  if (opponents == Opponents::kAlone) {
    modes = {{v1::NUMBER_MODE_HIGHER_LOWER, "Higher or lower: you find the house's number"},
             {v1::NUMBER_MODE_LISTS, "Magic lists: the house finds yours"}};
  }
  const auto mode = AskValue(keyboard, "How would you like to play?", modes);
  if (mode) config.mutable_number()->set_mode(*mode);
  if (mode == kHeadToHead) config = options::HeadToHead(v1::GAME_NUMBER);
  return mode.has_value();
}

}  // namespace parlour::client
