#include "client/console/commands/menu.h"

#include <fmt/core.h>

#include <string>
#include <utility>

#include "client/console/commands/host.h"
#include "client/console/commands/join.h"
#include "client/console/commands/menu_join.h"
#include "client/console/commands/play.h"
#include "client/console/commands/quick.h"
#include "client/console/commands/saved_games.h"
#include "client/console/commands/sign_in.h"
#include "client/console/commands/tournament.h"
#include "client/console/commands/training.h"
#include "client/console/games/catalogue.h"
#include "client/console/plain/printing.h"
#include "client/console/plain/questions.h"
#include "common/lists/csv.h"
#include "common/options/tables.h"

namespace parlour::client {
namespace {

std::string SavedGameChoice(const SavedGame& game) {
  const auto& [saved, room] = game;
  return fmt::format("Resume room {} as {}: {}{}", room.code(), saved.name,
                     UiOf(room.config()).Summary(room.config()),
                     saved.server.own ? "" : ", at " + FormatAddress(saved.server.address));
}

// A question that gets no answer, through "q" or the end of input, ends the menu as kEndOfInput.
class Menu {
 public:
  Menu(Options options, Keyboard& keyboard) : options_(std::move(options)), keyboard_(keyboard) {}

  ApiResult<Ending> Offer() {
    Choices<std::function<ApiResult<Ending>()>> actions;
    for (const GameUi* game : GameUis()) {
      actions.emplace_back([this, game] { return Host(*game); },
                           fmt::format("{}: {}", game->Info().title, game->Info().tagline));
    }
    actions.emplace_back([this] { return Join(/*spectate=*/false); }, "Join a friend's game");
    actions.emplace_back([this] { return Join(/*spectate=*/true); }, "Watch a game");
    actions.emplace_back([this] { return QuickMatch(); },
                         "Quick match: play whoever else is waiting");
    for (const GameUi* game : GameUis()) {
      for (const MenuItem& item : game->ExtraMenuItems()) {
        const auto run = [this, item] {
          item.run(keyboard_);
          return Ending::kLeft;
        };
        actions.emplace_back(run, item.text);
      }
    }
    actions.emplace_back([this] { return PlayAlone(/*daily=*/false); },
                         "Train: endless puzzles, and your progress");
    actions.emplace_back([this] { return PlayAlone(/*daily=*/true); }, "Today's puzzle");
    actions.emplace_back([this] { return Tournament(); }, "Tournaments: enter one, or see yours");
    const auto action = AskValue(keyboard_, "What would you like to do?", actions);
    return action ? (*action)() : Ending::kEndOfInput;
  }

  // Games in which the player still has a seat are offered first.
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
  ApiResult<Ending> Host(const GameUi& game) {
    struct Company {
      Opponents opponents;
      std::string preset;
    };
    const auto company = AskValue<Company>(
        keyboard_, "Who is playing?",
        {{{Opponents::kAlone}, "Just me, against the house"},
         {{Opponents::kBot}, "Just me, against a bot"},
         {{Opponents::kTwo}, "Two of us"},
         {{Opponents::kMore}, "Three or more"},
         {{Opponents::kMore, "family"}, "Family: easy puzzles, hints, and no clock"},
         {{Opponents::kMore, "class"},
          "Class: everyone gets to think, and I run it without a seat"},
         {{Opponents::kMore, "club"}, "Club: the full game, against the clock"}});
    if (!company) return Ending::kEndOfInput;
    const auto& [opponents, preset] = *company;
    HostArguments hosting{.config = ConfigFor(game),
                          .alone = opponents == Opponents::kAlone || opponents == Opponents::kBot,
                          .preset = preset};
    if (opponents == Opponents::kBot && !AskBotLevel(hosting)) return Ending::kEndOfInput;
    if (preset.empty() && !game.AskOptions(opponents, keyboard_, hosting.config))
      return Ending::kEndOfInput;
    if (preset == "family" && !game.AskLevel(keyboard_, hosting.config)) return Ending::kEndOfInput;
    options_.reach = Reach::kThisComputer;
    if (!hosting.alone && !AskWhereOthersAre(preset == "class" ? nullptr : &hosting.players))
      return Ending::kEndOfInput;
    if (!hosting.players.empty()) return HostRoom(options_, hosting, keyboard_);
    return WithValidName([&] { return HostRoom(options_, hosting, keyboard_); });
  }

  // Passing this computer round is offered only if there is somewhere to put the `players`.
  bool AskWhereOthersAre(Lines* players) {
    Lines choices = {"At this computer, in other terminals",
                     "At other computers (anyone on your network can then connect)"};
    if (options_.names_server()) choices = {"On their own devices"};
    if (players != nullptr) choices.emplace_back("Here with me, passing this computer round");
    const auto index =
        choices.size() == 1 ? 0 : AskChoice(keyboard_, "Where are the others?", choices);
    if (!index) return false;
    const bool passing = players != nullptr && *index + 1 == choices.size();
    options_.reach = !passing && index == 1 ? Reach::kNetwork : Reach::kThisComputer;
    if (!passing) return true;
    const auto names = AskText(keyboard_, "\nEverybody's names, with commas between them: ");
    if (names) *players = SplitCells(*names, names->find(',') == std::string::npos ? ' ' : ',');
    std::erase(*players, "");
    return names.has_value();
  }

  bool AskBotLevel(HostArguments& hosting) {
    const auto level = AskValue<v1::BotLevel>(keyboard_, "How good is the bot?",
                                              {{v1::BOT_LEVEL_EASY, "Easy"},
                                               {v1::BOT_LEVEL_NORMAL, "Normal"},
                                               {v1::BOT_LEVEL_HARD, "Hard"}});
    if (level) hosting.bot_level = *level;
    return level.has_value();
  }

  // It asks for no options, because players meet only if theirs are the same.
  ApiResult<Ending> QuickMatch() {
    Choices<v1::RoomConfig> games;
    for (const GameUi* game : GameUis())
      games.emplace_back(options::HeadToHead(game->Info().game), game->Info().title);
    const auto config = AskValue(keyboard_, "Which game?", games);
    if (!config || !AskWhereOthersAre(nullptr)) return Ending::kEndOfInput;
    return WithValidName([&] { return PlayQuickMatch(options_, *config, keyboard_); });
  }

  ApiResult<Ending> PlayAlone(bool daily) {
    Choices<const GameUi*> games;
    for (const GameUi* game : GameUis()) {
      if (game->Info().has_solo_play) games.emplace_back(game, game->Info().title);
    }
    const auto game = AskValue(keyboard_, "Which game?", games);
    if (!game) return Ending::kEndOfInput;
    v1::RoomConfig config = ConfigFor(**game);
    if ((!daily && !(*game)->AskLevel(keyboard_, config)) || !HaveName())
      return Ending::kEndOfInput;
    return BackToMenu(daily ? PlayDaily(**game, options_, keyboard_)
                            : Train(config, options_, keyboard_));
  }

  ApiResult<Ending> Tournament() {
    const auto code = AskText(keyboard_, "\nThe tournament's code, or Enter to list yours: ");
    if (!code || !HaveName()) return Ending::kEndOfInput;
    return BackToMenu(EnterOrListTournaments(*code, options_, keyboard_));
  }

  // For a command that has printed its own error, if it had one.
  static Ending BackToMenu(Exit status) {
    return status == Exit::kInterrupted ? Ending::kInterrupted : Ending::kLeft;
  }

  ApiResult<Ending> Join(bool spectate) {
    Options options = options_;  // A copy, so that a typed address applies only to this game.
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
  ApiResult<Ending> WithValidName(const Enter& enter) {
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
  PrintLine("Welcome to Parlour: number games, alone or with friends.");
  Menu menu(options, keyboard);
  for (auto ending = menu.OfferSavedGames();; ending = menu.Offer()) {
    const Exit status = ExitAfter(ending);
    if (ending && (*ending == Ending::kEndOfInput || *ending == Ending::kInterrupted)) {
      return status;
    }
  }
}

}  // namespace parlour::client
