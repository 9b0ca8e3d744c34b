#include "server/games/game.h"

#include <algorithm>

namespace parlour {

Record RecordBy(const v1::Player& player) {
  Record record;
  if (!player.id().empty()) *record.mutable_event()->mutable_player() = player;
  return record;
}

Records Only(Record record) {
  Records records;
  records.push_back(std::move(record));
  return records;
}

Record VoidRound(std::string reason) {
  Record record;
  record.mutable_event()->mutable_round_ended()->set_void_cause(std::move(reason));
  return record;
}

std::string NameOf(const v1::Player& player) {
  return player.id().empty() ? "The house" : player.name();
}

Deadline DeadlineIn(const v1::RoomConfig& config, Time from, int seconds) {
  if (!config.clocks()) return std::nullopt;
  return from + std::chrono::seconds(seconds);
}

}  // namespace parlour
