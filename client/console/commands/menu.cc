#include "client/console/commands/menu.h"

#include <fmt/core.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/console/commands/host.h"
#include "client/console/commands/join.h"
#include "client/console/commands/menu_join.h"
#include "client/console/commands/play.h"
#include "client/console/commands/quick.h"
#include "client/console/commands/saved_games.h"
#include "client/console/commands/sign_in.h"
#include "client/console/games/game_ui.h"
#include "client/console/games/number/trick.h"
#include "client/console/plain/printing.h"
#include "client/console/plain/questions.h"

namespace parlour::client {
namespace {

// These follow the order in which the choices are offered.
enum class Pastime : std::uint8_t { kLock, kNumber, kCountdown, kJoin, kWatch, kQuick, kTrick };
enum class Company : std::uint8_t { kAlone, kBot, kTwo, kMore };
enum class CountdownStyle : std::uint8_t { kCards, kTelevision, kTelevisionRace };

template <typename Mode>
using Modes = std::vector<std::pair<Mode, std::string>>;

Modes<v1::LockMode> LockModesFor(Company company) {
  Modes<v1::LockMode> modes = {
      {v1::LOCK_MODE_RACE, "Race: one sets a lock, and the rest crack it at once"},
      {v1::LOCK_MODE_DUEL, "Duel: each sets a lock and cracks another's"},
      {v1::LOCK_MODE_TURNS, "Turns: one sets a lock, and the rest share a board"}};
  if (company != Company::kMore) std::swap(modes[0], modes[1]);
  return modes;
}

Modes<v1::NumberMode> NumberModesFor(Company company) {
  if (company == Company::kAlone) {
    return {{v1::NUMBER_MODE_HIGHER_LOWER, "Higher or lower: you find the house's number"},
            {v1::NUMBER_MODE_LISTS, "Magic lists: the house finds yours"}};
  }
  return {{v1::NUMBER_MODE_LISTS, "Magic lists: work it out from the lists that hold it"},
          {v1::NUMBER_MODE_HIGHER_LOWER, "Higher or lower: close in on it, guess by guess"}};
}

std::string SavedGameChoice(const SavedGame& game) {
  const auto& [saved, room] = game;
  return fmt::format("Resume room {} as {}: {}{}", room.code(), saved.name,
                     WordingOf(room.config()).summary(room.config()),
                     saved.server.own ? "" : ", at " + FormatAddress(saved.server.address));
}

// A question that gets no answer, through "q" or the end of input, ends the menu as kEndOfInput.
class Menu {
 public:
  Menu(Options options, Keyboard& keyboard) : options_(std::move(options)), keyboard_(keyboard) {}

  ApiResult<Ending> Offer() {
    const auto pastime = Choose<Pastime>(
        "What would you like to do?",
        {"Lock: crack a secret combination", "Number: find a secret number",
         "Countdown: reach a target with six numbers", "Join a friend's game", "Watch a game",
         "Quick match: play whoever else is waiting", "Have your mind read"});
    if (!pastime) return Ending::kEndOfInput;
    if (pastime == Pastime::kJoin || pastime == Pastime::kWatch) {
      return Join(pastime == Pastime::kWatch);
    }
    if (pastime == Pastime::kQuick) return QuickMatch();
    if (pastime == Pastime::kTrick) {
      RunTrick({}, keyboard_);
      return Ending::kLeft;
    }
    const auto hosting = AskHosting(*pastime);
    if (!hosting) return Ending::kEndOfInput;
    return UnderAName([&] { return HostRoom(options_, *hosting, keyboard_); });
  }

  // Those in which a seat was kept come before anything else.
  ApiResult<Ending> OfferSavedGames() {
    const auto games = FindSavedGames(options_);
    if (games.empty()) return Ending::kLeft;
    Lines choices;
    for (const SavedGame& game : games) choices.push_back(SavedGameChoice(game));
    choices.emplace_back("Do something else");
    const auto index =
        AskChoice(keyboard_, "You still have a seat. Go back to your game?", choices);
    if (!index) return Ending::kEndOfInput;
    if (*index == games.size()) return Ending::kLeft;
    const auto& [saved, room] = games[*index];
    const auto server = Reopen(saved.server);
    PARLOUR_TRY(server);
    Options options{.name = saved.name};
    PrintLine("");
    return JoinRoomAt(*server, options, {.code = room.code()}, keyboard_);
  }

 private:
  template <typename Choice>
  std::optional<Choice> Choose(std::string_view question, const Lines& choices) {
    const auto index = AskChoice(keyboard_, question, choices);
    return index ? std::optional(static_cast<Choice>(*index)) : std::nullopt;
  }

  std::optional<Hosting> AskHosting(Pastime game) {
    const auto company = Choose<Company>(
        "Who is playing?",
        {"Just me, against the house", "Just me, against a bot", "Two of us", "Three or more"});
    if (!company) return std::nullopt;
    Hosting hosting{.alone = company == Company::kAlone || company == Company::kBot};
    if (company == Company::kBot && !AskBotLevel(hosting)) return std::nullopt;
    if (game == Pastime::kCountdown && !AskCountdown(*hosting.config.mutable_countdown())) {
      return std::nullopt;
    }
    if (game == Pastime::kLock && company != Company::kAlone &&
        !AskMode(LockModesFor(*company), *hosting.config.mutable_lock())) {
      return std::nullopt;
    }
    if (game == Pastime::kNumber &&
        !AskMode(NumberModesFor(*company), *hosting.config.mutable_number())) {
      return std::nullopt;
    }
    if (hosting.alone) return hosting;
    const auto reach = AskReach();
    if (!reach) return std::nullopt;
    hosting.reach = *reach;
    return hosting;
  }

  std::optional<Reach> AskReach() {
    if (options_.names_server()) return Reach::kThisComputer;
    return Choose<Reach>("Where are the others?",
                         {"At this computer, in other terminals",
                          "At other computers (anyone on your network can then connect)"});
  }

  bool AskBotLevel(Hosting& hosting) {
    constexpr std::array kLevels = {v1::BOT_LEVEL_EASY, v1::BOT_LEVEL_NORMAL, v1::BOT_LEVEL_HARD};
    const auto index = AskChoice(keyboard_, "How good is the bot?", {"Easy", "Normal", "Hard"});
    if (index) hosting.bot_level = kLevels.at(*index);
    return index.has_value();
  }

  // It asks for no options, because players meet only if theirs are the same.
  ApiResult<Ending> QuickMatch() {
    const auto game = Choose<Pastime>("Which game?", {"Lock", "Number", "Countdown"});
    const auto reach = game ? AskReach() : std::nullopt;
    if (!reach) return Ending::kEndOfInput;
    v1::RoomConfig config;
    if (game == Pastime::kLock) config.mutable_lock();
    if (game == Pastime::kNumber) config.mutable_number();
    if (game == Pastime::kCountdown) config.mutable_countdown();
    return UnderAName([&] {
      Options options = options_;  // A password that is typed there must not reach the next server.
      return PlayQuickMatch(options, config, keyboard_, *reach);
    });
  }

  template <typename Config, typename Mode>
  bool AskMode(const Modes<Mode>& modes, Config& config) {
    Lines choices;
    for (const auto& [mode, words] : modes) choices.push_back(words);
    const auto index = AskChoice(keyboard_, "How would you like to play?", choices);
    if (index) config.set_mode(modes[*index].first);
    return index.has_value();
  }

  bool AskCountdown(v1::CountdownConfig& config) {
    const auto style = Choose<CountdownStyle>(
        "How would you like to play?",
        {"Cards: numbers from 1 to 13, in a race to the target",
         "Television: pick large numbers, declare, and then show your working",
         "Television numbers, in a race to the target"});
    if (!style) return false;
    if (style != CountdownStyle::kCards) config.set_rules(v1::COUNTDOWN_RULES_TV);
    if (style == CountdownStyle::kTelevision) config.set_format(v1::COUNTDOWN_FORMAT_DECLARE);
    return true;
  }

  ApiResult<Ending> Join(bool spectate) {
    Options options = options_;  // An address or a password that is typed holds for this once.
    const auto code = AskForRoom(options, keyboard_);
    PARLOUR_TRY(code);
    if (!*code) return Ending::kEndOfInput;
    if ((*code)->empty()) return Ending::kLeft;
    if (!HaveName()) return Ending::kEndOfInput;
    options.name = options_.name;
    auto ending =
        JoinRoom(options, {.code = **code, .spectate = spectate, .ask_again = true}, keyboard_);
    options_.name = options.name;
    return ending;
  }

  // Asks the first time that a name is needed.
  bool HaveName() {
    if (!options_.name && !std::exchange(name_asked_, true)) return AskName(options_, keyboard_);
    PrintLine("");
    return true;
  }

  // Asks for another name whenever the server refuses one.
  template <typename Enter>
  ApiResult<Ending> UnderAName(const Enter& enter) {
    for (bool named = HaveName(); named; named = AskName(options_, keyboard_)) {
      ApiResult<Ending> ending = enter();
      if (ending || !RefusesName(ending.error())) return ending;
      PrintLine(ending.error().message);
    }
    return Ending::kEndOfInput;
  }

  Options options_;
  Keyboard& keyboard_;
  bool name_asked_ = false;
};

}  // namespace

Exit RunMenu(const Options& options, Keyboard& keyboard) {
  PrintLine("Welcome to Parlour: three number games, alone or with friends.");
  Menu menu(options, keyboard);
  for (auto ending = menu.OfferSavedGames();; ending = menu.Offer()) {
    const Exit status = ExitAfter(ending);
    if (ending && (*ending == Ending::kEndOfInput || *ending == Ending::kInterrupted)) {
      return status;
    }
  }
}

}  // namespace parlour::client
