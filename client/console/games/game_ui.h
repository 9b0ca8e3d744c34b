// Everything that the console knows about a game. Each game implements GameUi in its own folder,
// and has one line in catalogue.cc. No code outside those folders names a game.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/console/api/api_result.h"
#include "client/console/plain/keyboard.h"
#include "client/console/screen/layout/game_parts.h"
#include "client/console/session/input/intent.h"
#include "client/console/session/input/typed_line.h"
#include "client/console/session/text_range.h"
#include "parlour/v1/training_service.pb.h"

namespace CLI {  // NOLINT(readability-identifier-naming): the library's name.
class App;
}

namespace parlour::client {

class CommandTable;

struct GameInfo {
  v1::Game game;             // Also its field number in a config, move, event and result.
  std::string_view name;     // As typed in commands: "lock".
  std::string_view title;    // "Lock".
  std::string_view tagline;  // "crack a secret combination".
  std::string_view paste_separator = " ";  // Joins the lines of a pasted move.
  bool previews_input = false;             // Whether the screen has a row for GameUi::Preview.
  bool has_solo_play = false;              // It has training and a daily puzzle.
};

// A field of the game's config, which becomes a flag of `host` and `quick`. Its default is added to
// the help.
struct OptionHelp {
  std::string field;
  std::string help;
};

struct HelpEntry {
  std::string typed;
  std::string effect;
};

// The answers to the menu's "Who is playing?", in the order offered.
enum class Opponents : std::uint8_t { kAlone, kBot, kTwo, kMore };

struct MenuItem {
  std::string text;
  std::function<void(Keyboard&)> run;
};

// Every config that is passed in has its defaults filled in, as those in views do.
class GameUi {
 public:
  virtual ~GameUi() = default;

  virtual GameInfo Info() const = 0;

  // A practice room starts at once, and has one endless round with no clock or score.
  virtual bool IsPractice(const v1::RoomConfig& /*config*/) const { return false; }

  // The command line and the menu.

  virtual std::vector<OptionHelp> Flags() const { return {}; }
  // For options that are not a number, a switch or a choice.
  virtual void AddSpecialFlags(CLI::App& /*app*/, v1::RoomConfig& /*config*/) const {}

  // Flags a move that a person typed, and may wish to take back.
  virtual void AllowForSlips(v1::SubmitMoveRequest& /*move*/) const {}

  virtual void AddCommands(CommandTable& /*commands*/) const {}
  virtual std::vector<MenuItem> ExtraMenuItems() const { return {}; }
  // Asks the menu's questions about this game. False if the player quits.
  virtual bool AskOptions(Opponents /*opponents*/, Keyboard& /*keyboard*/,
                          v1::RoomConfig& /*config*/) const {
    return true;
  }

  // Asks for a level, if the game has levels. False if the player quits.
  virtual bool AskLevel(Keyboard& /*keyboard*/, v1::RoomConfig& /*config*/) const { return true; }

  // Wording.

  // The game and its options in one line.
  virtual std::string Summary(const v1::RoomConfig& config) const = 0;
  virtual Lines RuleParagraphs(const v1::RoomConfig& config) const = 0;
  virtual std::vector<HelpEntry> MoveHelp(const v1::RoomConfig& config) const = 0;
  // What the viewer can type in the round in play. Empty if they can only wait.
  virtual std::string Prompt(const RoomState& state) const = 0;
  // The moves that the screen's bottom row offers now.
  virtual std::vector<HelpEntry> KeyHints(const RoomState& /*state*/) const { return {}; }

  // Typed input.

  // Fills in the request's move. It refuses only what cannot be read; the server checks the rules.
  virtual Result<> ReadMove(const TypedLine& line, const v1::Room& room,
                            v1::SubmitMoveRequest& request) const = 0;
  // A command of the game's own. It takes precedence over the room's commands.
  virtual std::optional<Intent> ReadCommand(const TypedLine& /*line*/,
                                            const v1::Room& /*room*/) const {
    return std::nullopt;
  }
  // The words to suggest when a line is nearly one of them.
  virtual Lines CommandWords(const v1::RoomConfig& /*config*/) const { return {}; }
  // Whether this move, pasted together with other lines, may be one part of a longer move.
  virtual bool MayBePartOfMove(const TypedLine& /*line*/, const v1::Room& /*room*/) const {
    return true;
  }
  // Whether the viewer's next move is a secret, and whether this line holds a secret even if none
  // is awaited.
  virtual bool AwaitsSecret(const v1::Room& /*room*/) const { return false; }
  virtual bool HoldsSecret(const TypedLine& /*line*/) const { return false; }
  // The part of a refused move's text that is at fault, if that is known.
  virtual std::optional<TextRange> RefusedRange(const v1::SubmitMoveRequest& /*move*/,
                                                const v1::Room& /*room*/,
                                                const Failure& /*failure*/) const {
    return std::nullopt;
  }

  // Lines of text, for both front ends.

  virtual Lines BoardLines(const RoomState& state) const = 0;
  // Each adds what the server's sentence about the event or the round's end leaves out.
  virtual Lines EventDetails(const v1::Event& /*event*/) const { return {}; }
  virtual Lines RevealDetails(const v1::RoundResult& /*result*/) const { return {}; }
  // What only the viewer's view says about an event, such as a guess at their own secret.
  virtual Lines LiveDetails(const v1::Event& /*event*/, const RoomState& /*state*/) const {
    return {};
  }

  virtual Lines MissedPuzzleLines(const v1::GetProgressResponse& /*progress*/) const { return {}; }

  // The sentence that offers the `review` command. Empty if there is nothing to review.
  virtual std::string ReviewOffer(const RoomState& /*state*/) const { return ""; }
  virtual Lines ReviewLines(const RoomState& /*state*/) const {
    return {"This game has no review."};
  }

  // The full screen.

  // The round in play. In a small space it leaves out what matters least.
  virtual screen::Block Stage(const screen::Scene& scene, screen::Space space) const = 0;
  // An entry for each player in the round. Anyone without one is shown as waiting for the next.
  virtual screen::ProgressById Progress(const v1::Room& room) const = 0;
  virtual std::optional<screen::Revealed> Reveal(const v1::RoundResult& /*result*/,
                                                 const RoomState& /*state*/) const {
    return std::nullopt;
  }
  virtual screen::LinePreview Preview(std::string_view /*line*/, const RoomState& /*state*/) const {
    return {};
  }

  // Checks that the server kept a round's secrets unchanged. Null if it commits to none.
  virtual std::unique_ptr<RoundAudit> StartAudit(const v1::RoomConfig& /*config*/) const {
    return nullptr;
  }
};

}  // namespace parlour::client
