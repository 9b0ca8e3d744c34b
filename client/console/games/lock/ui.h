// The lock game in the console. The members are defined by the files of this folder.
#pragma once

#include "client/console/games/game_ui.h"

namespace parlour::client {

class LockUi final : public GameUi {
 public:
  GameInfo Info() const override {
    return {.game = v1::GAME_LOCK,
            .name = "lock",
            .title = "Lock",
            .tagline = "crack a secret combination",
            .has_solo_play = true};
  }
  bool IsPractice(const v1::RoomConfig& config) const override { return config.lock().practice(); }

  std::vector<OptionHelp> Flags() const override;
  void AddSpecialFlags(CLI::App& app, v1::RoomConfig& config) const override;
  void AddCommands(CommandTable& commands) const override;
  bool AskOptions(Opponents opponents, Keyboard& keyboard, v1::RoomConfig& config) const override;

  std::string Summary(const v1::RoomConfig& room) const override;
  Lines RuleParagraphs(const v1::RoomConfig& room) const override;
  std::vector<HelpEntry> MoveHelp(const v1::RoomConfig& room) const override;
  std::string Prompt(const RoomState& state) const override;
  std::vector<HelpEntry> KeyHints(const RoomState& state) const override;

  Result<> ReadMove(const TypedLine& line, const v1::Room& room,
                    v1::SubmitMoveRequest& request) const override;
  std::optional<Intent> ReadCommand(const TypedLine& line, const v1::Room& room) const override;
  Lines CommandWords(const v1::RoomConfig& config) const override;
  bool MayBePartOfMove(const TypedLine& line, const v1::Room& room) const override;
  bool AwaitsSecret(const v1::Room& room) const override {
    return room.lock().task() == v1::LOCK_TASK_CHOOSE;
  }
  bool HoldsSecret(const TypedLine& line) const override { return line.word.starts_with("set"); }

  Lines BoardLines(const RoomState& state) const override;
  Lines RevealDetails(const v1::RoundResult& result) const override;
  Lines LiveDetails(const v1::Event& event, const RoomState& state) const override;
  std::string ReviewOffer(const RoomState& state) const override;
  Lines ReviewLines(const RoomState& state) const override;

  screen::Block Stage(const screen::Scene& scene, screen::Space space) const override;
  screen::ProgressById Progress(const v1::Room& room) const override;
  std::optional<screen::Revealed> Reveal(const v1::RoundResult& result,
                                         const RoomState& state) const override;

  std::unique_ptr<RoundAudit> StartAudit(const v1::RoomConfig& config) const override;
};

}  // namespace parlour::client
