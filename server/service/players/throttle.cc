#include "server/service/players/throttle.h"

namespace parlour {
namespace {

Rate RefilledSlowly(int burst) {
  constexpr double kRefillSeconds = 100;
  return {static_cast<double>(burst), burst / kRefillSeconds};
}

}  // namespace

Rate Throttle::CallRate() const { return PerSecond(limits_.calls_per_second); }
Rate Throttle::NewPlayersRate() const { return RefilledSlowly(limits_.new_players); }
Rate Throttle::AddressGuessRate() const { return RefilledSlowly(limits_.wrong_codes); }
Rate Throttle::PlayerGuessRate() const { return RefilledSlowly((limits_.wrong_codes + 4) / 5); }

Result<> Throttle::AdmitCall(const std::string& address) {
  const std::scoped_lock lock(mutex_);
  if (calls_[address].Take(CallRate(), clock_.Now())) return Ok{};
  return Refuse(reason::kRateLimited, "An address may make {} such calls a second. Slow down.",
                limits_.calls_per_second);
}

Result<> Throttle::AdmitNewPlayer(const std::string& address) {
  const std::scoped_lock lock(mutex_);
  if (new_players_[address].Take(NewPlayersRate(), clock_.Now())) return Ok{};
  return Refuse(reason::kRateLimited,
                "Your address has reached the limit of {} new players at once. Wait a moment, or "
                "use a token that you have.",
                limits_.new_players);
}

Result<> Throttle::AdmitGuess(const std::string& address, const std::string& player) {
  const auto spent = [&](const Buckets& buckets, const std::string& who, Rate rate) {
    const auto found = buckets.find(who);
    return found != buckets.end() && !found->second.Has(rate, clock_.Now());
  };
  const std::scoped_lock lock(mutex_);
  if (spent(guesses_by_address_, address, AddressGuessRate()) ||
      spent(guesses_by_player_, player, PlayerGuessRate())) {
    return Refuse(reason::kRateLimited,
                  "The limit on wrong codes and passwords is reached. Wait a few seconds.");
  }
  return Ok{};
}

void Throttle::CountWrongGuess(const std::string& address, const std::string& player) {
  const std::scoped_lock lock(mutex_);
  guesses_by_address_[address].Take(AddressGuessRate(), clock_.Now());
  if (!player.empty()) guesses_by_player_[player].Take(PlayerGuessRate(), clock_.Now());
}

void Throttle::EvictIdle() {
  const auto forget = [&](Buckets& buckets, Rate rate) {
    std::erase_if(buckets,
                  [&](const auto& entry) { return entry.second.Full(rate, clock_.Now()); });
  };
  const std::scoped_lock lock(mutex_);
  forget(calls_, CallRate());
  forget(new_players_, NewPlayersRate());
  forget(guesses_by_address_, AddressGuessRate());
  forget(guesses_by_player_, PlayerGuessRate());
}

}  // namespace parlour
