#include "server/service/players/throttle.h"

namespace parlour {
namespace {

// Generous, because a console tries up to eight old tokens, and a whole school may share an
// address.
constexpr Rate kUnknownTokens{.burst = 500, .per_second = 100};

constexpr const char* kRoomGuesses = "wrong codes and passwords";

Rate RefilledSlowly(int burst) {
  constexpr double kRefillSeconds = 100;
  return {static_cast<double>(burst), burst / kRefillSeconds};
}

Refusal TooManyWrong(const char* what) {
  return Refuse(reason::kRateLimited, "The limit on {limit} is reached. Wait a few seconds.",
                "limit"_a = what);
}

}  // namespace

Throttle::Throttle(const Clock& clock, const Limits& limits) : clock_(clock) { SetLimits(limits); }

void Throttle::SetLimits(const Limits& limits) {
  const std::scoped_lock lock(mutex_);
  const Rate guesses = RefilledSlowly(limits.wrong_codes);
  calls_.rate = PerSecond(limits.calls_per_second);
  new_players_.rate = RefilledSlowly(limits.new_players);
  tokens_.rate = kUnknownTokens;
  server_passwords_.rate = guesses;
  short_codes_.rate = guesses;
  long_codes_.rate = guesses;
  rooms_by_player_.rate = RefilledSlowly((limits.wrong_codes + 4) / 5);
  rooms_by_address_.rate = guesses;
  last_tries_.rate = {.burst = 10 * guesses.burst, .per_second = guesses.per_second};
}

Result<> Throttle::AdmitCall(const std::string& address) {
  if (Take(calls_, address)) return Ok{};
  return Refuse(reason::kRateLimited,
                "An address may make {most:.0f} such calls a second. Slow down.",
                "most"_a = BurstOf(calls_));
}

Result<> Throttle::AdmitNewPlayers(const std::string& address, std::size_t count) {
  if (Take(new_players_, address, count)) return Ok{};
  return Refuse(
      reason::kRateLimited,
      "Your address has reached the limit of {most:.0f} new players at once. Wait a moment, or "
      "use a token that you have.",
      "most"_a = BurstOf(new_players_));
}

Result<bool> Throttle::GuessToken(const std::string& address, const Check& is_right) {
  return CountIfWrong(tokens_, address, "unknown tokens", is_right);
}

Result<bool> Throttle::GuessLongCode(const std::string& address, const Check& is_right) {
  return CountIfWrong(long_codes_, address, "wrong codes", is_right);
}

Result<bool> Throttle::GuessServerPassword(const std::string& address, const Check& is_right) {
  return Guess(server_passwords_, address, "wrong passwords", is_right);
}

Result<bool> Throttle::GuessShortCode(const std::string& address, const Check& is_right) {
  return Guess(short_codes_, address, "wrong codes", is_right);
}

Result<bool> Throttle::GuessRoom(const std::string& address, const std::string& player,
                                 const Check& is_right) {
  bool last_try = false;
  {
    const std::scoped_lock lock(mutex_);
    last_try = !rooms_by_address_.by_name[address].Has(rooms_by_address_.rate, clock_.Now()) &&
               rooms_by_player_.by_name[player].Full(rooms_by_player_.rate, clock_.Now());
  }
  return Guess(rooms_by_player_, player, kRoomGuesses, [&] {
    return Guess(last_try ? last_tries_ : rooms_by_address_, address, kRoomGuesses, is_right);
  });
}

Result<bool> Throttle::GuessRoomWithoutPlayer(const std::string& address, const Check& is_right) {
  return Guess(rooms_by_address_, address, kRoomGuesses, is_right);
}

Result<> Throttle::AdmitListedCode(const std::string& player) {
  PARLOUR_TRY(Guess(rooms_by_player_, player, kRoomGuesses, [] { return true; }));
  return Ok{};
}

void Throttle::EvictIdle() {
  const std::scoped_lock lock(mutex_);
  for (Buckets* buckets : {&calls_, &new_players_, &tokens_, &server_passwords_, &short_codes_,
                           &long_codes_, &rooms_by_player_, &rooms_by_address_, &last_tries_}) {
    std::erase_if(buckets->by_name, [&](const auto& entry) {
      return entry.second.Full(buckets->rate, clock_.Now());
    });
  }
}

double Throttle::BurstOf(const Buckets& buckets) {
  const std::scoped_lock lock(mutex_);
  return buckets.rate.burst;
}

bool Throttle::Take(Buckets& buckets, const std::string& name, std::size_t cost) {
  const std::scoped_lock lock(mutex_);
  return buckets.by_name[name].Take(buckets.rate, clock_.Now(), cost);
}

Result<bool> Throttle::CountIfWrong(Buckets& buckets, const std::string& name, const char* what,
                                    const Check& is_right) {
  auto right = is_right();
  if (!right || *right || Take(buckets, name)) return right;
  return Refuse(reason::kRateLimited, "That is not right, and the limit on {limit} is reached.",
                "limit"_a = what);
}

Result<bool> Throttle::Guess(Buckets& buckets, const std::string& name, const char* what,
                             const Check& is_right) {
  if (!Take(buckets, name)) return TooManyWrong(what);
  auto right = is_right();
  if (!right || *right) {
    const std::scoped_lock lock(mutex_);
    buckets.by_name[name].Refund();
  }
  return right;
}

}  // namespace parlour
