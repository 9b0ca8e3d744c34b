// Countdown in the console. The members are defined by the files of this folder.
#pragma once

#include "client/console/games/game_ui.h"

namespace parlour::client {

class CountdownUi final : public GameUi {
 public:
  GameInfo Info() const override {
    return {.game = v1::GAME_COUNTDOWN,
            .name = "countdown",
            .title = "Countdown",
            .tagline = "reach a target with six numbers",
            .paste_separator = "; ",
            .previews_input = true,
            .has_solo_play = true};
  }

  std::vector<OptionHelp> Flags() const override;
  void AddSpecialFlags(CLI::App& app, v1::RoomConfig& config) const override;
  void AddCommands(CommandTable& commands) const override;
  bool AskOptions(Opponents opponents, Keyboard& keyboard, v1::RoomConfig& config) const override;
  bool AskLevel(Keyboard& keyboard, v1::RoomConfig& config) const override;

  std::string Summary(const v1::RoomConfig& room) const override;
  Lines RuleParagraphs(const v1::RoomConfig& room) const override;
  std::vector<HelpEntry> MoveHelp(const v1::RoomConfig& room) const override;
  std::string Prompt(const RoomState& state) const override;
  std::vector<HelpEntry> KeyHints(const RoomState& state) const override;

  Result<> ReadMove(const TypedLine& line, const v1::Room& room,
                    v1::SubmitMoveRequest& request) const override;
  Lines CommandWords(const v1::RoomConfig& /*config*/) const override {
    return {"declare", "hint"};
  }
  std::optional<TextRange> RefusedRange(const v1::SubmitMoveRequest& request, const v1::Room& room,
                                        const Failure& failure) const override;

  Lines BoardLines(const RoomState& state) const override;
  Lines LiveDetails(const v1::Event& event, const RoomState& state) const override;
  Lines MissedPuzzleLines(const v1::GetProgressResponse& progress) const override;
  Lines RevealDetails(const v1::RoundResult& result) const override;

  screen::Block Stage(const screen::Scene& scene, screen::Space space) const override;
  screen::ProgressById Progress(const v1::Room& room) const override;
  std::optional<screen::Revealed> Reveal(const v1::RoundResult& result,
                                         const RoomState& state) const override;
  screen::LinePreview Preview(std::string_view line, const RoomState& state) const override;
};

// The room's puzzle unless nobody played it, and then those of other levels.
std::vector<const v1::CountdownReveal*> PuzzlesPlayed(const v1::CountdownReveal& whole);

// "the easiest way", "the same way as Ada", or nothing. `answer` must be one of the reveal's.
std::string MethodNote(const v1::CountdownAnswer& answer, const v1::CountdownReveal& reveal);

// "exact" or "3 away".
std::string DescribeDistance(std::int64_t distance);

}  // namespace parlour::client
