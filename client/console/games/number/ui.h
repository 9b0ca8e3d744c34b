// The number game in the console. The members are defined by the files of this folder.
#pragma once

#include "client/console/games/game_ui.h"

namespace parlour::client {

class NumberUi final : public GameUi {
 public:
  GameInfo Info() const override {
    return {v1::GAME_NUMBER, "number", "Number", "find a secret number"};
  }

  std::vector<OptionHelp> Flags() const override;
  void AllowForSlips(v1::SubmitMoveRequest& move) const override {
    if (move.number().has_in_list()) move.mutable_number()->set_may_undo(true);
  }
  void AddCommands(CommandTable& commands) const override;
  std::vector<MenuItem> ExtraMenuItems() const override;
  bool AskOptions(Opponents opponents, Keyboard& keyboard, v1::RoomConfig& config) const override;

  std::string Summary(const v1::RoomConfig& room) const override;
  Lines RuleParagraphs(const v1::RoomConfig& room) const override;
  std::vector<HelpEntry> MoveHelp(const v1::RoomConfig& room) const override;
  std::string Prompt(const RoomState& state) const override;
  std::vector<HelpEntry> KeyHints(const RoomState& state) const override;

  Result<> ReadMove(const TypedLine& line, const v1::Room& room,
                    v1::SubmitMoveRequest& request) const override;
  Lines CommandWords(const v1::RoomConfig& /*config*/) const override { return {"guess", "undo"}; }
  bool AwaitsSecret(const v1::Room& room) const override {
    return room.number().task() == v1::NUMBER_TASK_CHOOSE;
  }

  Lines BoardLines(const RoomState& state) const override;
  Lines EventDetails(const v1::Event& event) const override;
  Lines LiveDetails(const v1::Event& event, const RoomState& state) const override;
  Lines RevealDetails(const v1::RoundResult& result) const override;

  screen::Block Stage(const screen::Scene& scene, screen::Space space) const override;
  screen::ProgressById Progress(const v1::Room& room) const override;
  std::optional<screen::Revealed> Reveal(const v1::RoundResult& result,
                                         const RoomState& state) const override;

  std::unique_ptr<RoundAudit> StartAudit(const v1::RoomConfig& config) const override;
};

}  // namespace parlour::client
