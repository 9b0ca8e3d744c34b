#include "server/games/game.h"

#include <algorithm>

#include "common/crypto/digest.h"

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

Record VoidRound(v1::VoidReason reason) {
  Record record;
  record.mutable_event()->mutable_round_ended()->set_void_reason(reason);
  return record;
}

std::optional<Random> SeededRandom(const v1::RoomConfig& config,
                                   const v1::Event::RoundStarted& round) {
  if (!config.has_seed()) return std::nullopt;
  std::uint64_t seed = 0;
  for (const char byte : Sha256(fmt::format("{} {}", config.seed(), round.match_round())))
    seed = (seed << 8U) | static_cast<unsigned char>(byte);
  return Random(seed);
}

Result<> CheckHintsAreOn(const v1::RoomConfig& config) {
  if (config.hints()) return Ok{};
  return Refuse(reason::kNoHint,
                "This room has no hints. The host can switch them on between matches.");
}

std::string NameOf(const v1::Player& player) {
  return player.id().empty() ? "The house" : player.name();
}

Deadline DeadlineIn(const v1::RoomConfig& config, Time from, int seconds) {
  if (!config.clocks()) return std::nullopt;
  return from + std::chrono::seconds(seconds);
}

}  // namespace parlour
