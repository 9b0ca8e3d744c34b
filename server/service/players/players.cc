#include "server/service/players/players.h"

#include <cctype>

#include "common/crypto/digest.h"
#include "common/text/text.h"
#include "server/room/naming.h"
#include "server/telemetry/metrics.h"

namespace parlour {
namespace {

constexpr std::size_t kPlayerIdBytes = 8;
constexpr std::size_t kTokenBytes = 20;

// A tenth of an hour's events may come at once.
Rate EventRate(const Limits& limits) {
  return {.burst = std::max(limits.events_per_hour / 10.0, 1.0),
          .per_second = limits.events_per_hour / 3'600.0};
}

}  // namespace

Refusal TooManyStreams(int limit) {
  return Refuse(reason::kTooManyStreams, "A player may have {most} open at once. Close one first.",
                "most"_a = Amount(limit, "stream"));
}

std::unique_ptr<StreamSlot> StreamSlot::Take(std::shared_ptr<PlayerSession> session, int limit) {
  int open = session->usage->streams;
  do {
    if (open >= limit) return nullptr;
  } while (!session->usage->streams.compare_exchange_weak(open, open + 1));
  if (open == 0) metrics::AddPlayers(1);
  return std::unique_ptr<StreamSlot>(new StreamSlot(std::move(session)));
}

StreamSlot::~StreamSlot() {
  if (--session_->usage->streams == 0) metrics::AddPlayers(-1);
}

v1::Player NewPlayer(std::string name, Random& random) {
  v1::Player player;
  player.set_id(ToHex(random.Bytes(kPlayerIdBytes)));
  player.set_name(std::move(name));
  return player;
}

std::string RandomToken(Random& random) { return ToHex(random.Bytes(kTokenBytes)); }

void Players::Create(std::string_view name, Reply<v1::CreatePlayerResponse> reply) {
  const auto clean = room::CleanName(name);
  PARLOUR_OR_REFUSE(clean);
  v1::CreatePlayerResponse response;
  *response.mutable_player() = NewPlayer(*clean, random_);
  response.set_token(RandomToken(random_));
  journal_.AddPlayer(
      response.player(), Sha256(response.token()),
      [response, reply = std::move(reply)](bool committed) {
        reply(committed ? Result<v1::CreatePlayerResponse>(response) : StorageFailed());
      });
}

Result<std::shared_ptr<PlayerSession>> Players::Authenticate(
    std::string_view token, const std::function<std::string()>& address) {
  if (token.empty()) {
    return Refuse(reason::kBadToken,
                  "This call needs the metadata 'authorization: Bearer TOKEN'. CreatePlayer gives "
                  "a token.");
  }
  const std::string token_hash = Sha256(token);
  std::unique_lock lock(mutex_);
  auto cached = by_token_hash_.find(token_hash);
  while (cached == by_token_hash_.end()) {
    const std::int64_t drops = drops_;
    lock.unlock();  // So that other players' calls do not wait for the database.
    auto loaded = Load(token_hash, address());
    PARLOUR_TRY(loaded);
    lock.lock();
    cached = by_token_hash_.end();
    if (drops != drops_) continue;
    auto& usage = usage_by_player_[(*loaded)->player.id()];
    if (!usage) usage = std::make_shared<PlayerUsage>();
    (*loaded)->usage = usage;
    cached = by_token_hash_.try_emplace(token_hash, *std::move(loaded)).first;
  }
  cached->second->usage->last_call = clock_.Now();
  return cached->second;
}

Result<> Players::AdmitCall(PlayerSession& session) {
  const std::scoped_lock lock(mutex_);
  PlayerUsage& usage = *session.usage;
  usage.last_call = clock_.Now();
  if (usage.calls.Take(PerSecond(limits_->calls_per_second), usage.last_call)) return Ok{};
  return Refuse(reason::kRateLimited, "A player may make {most} a second. Slow down.",
                "most"_a = Amount(limits_->calls_per_second, "call"));
}

Result<Decision> Players::AdmitEvents(PlayerSession& session, Result<Decision> decision) {
  if (!decision || decision->records.empty()) return decision;
  // The call may have been authorized before the player was banned or forgotten.
  if (session.usage->revoked) return SignedOut();
  const std::scoped_lock lock(mutex_);
  if (session.usage->events.Take(EventRate(*limits_), clock_.Now(), decision->records.size()))
    return decision;
  return Refuse(reason::kRateLimited, "A player may cause {most} an hour. Slow down.",
                "most"_a = Amount(limits_->events_per_hour, "event"));
}

Result<> Players::AdmitChat(PlayerSession& session) {
  const std::scoped_lock lock(mutex_);
  if (session.usage->chat.Take(PerSecond(limits_->chat_per_second), clock_.Now())) return Ok{};
  return Refuse(reason::kRateLimited, "A player may send {most} of chat a second. Slow down.",
                "most"_a = Amount(limits_->chat_per_second, "line"));
}

void Players::Drop(const std::string& player, bool revoke) {
  const std::scoped_lock lock(mutex_);
  ++drops_;
  std::erase_if(by_token_hash_,
                [&](const auto& entry) { return entry.second->player.id() == player; });
  if (!revoke) return;
  if (const auto usage = usage_by_player_.extract(player)) usage.mapped()->revoked = true;
}

std::vector<std::string> Players::TakeSeen() {
  const Time now = clock_.Now();
  const std::scoped_lock lock(mutex_);
  std::vector<std::string> seen;
  for (const auto& [player, usage] : usage_by_player_) {
    if (usage->seen_reported > now - std::chrono::hours(1)) continue;
    usage->seen_reported = now;
    seen.push_back(player);
  }
  return seen;
}

void Players::EvictIdle() {
  const Time now = clock_.Now();
  const std::scoped_lock lock(mutex_);
  std::erase_if(usage_by_player_, [&](const auto& entry) {
    const PlayerUsage& usage = *entry.second;
    return usage.streams == 0 && usage.slow_calls == 0 &&
           usage.last_call < now - std::chrono::minutes(1) &&
           usage.events.Full(EventRate(*limits_), now);
  });
  std::erase_if(by_token_hash_, [&](const auto& entry) {
    return !usage_by_player_.contains(entry.second->player.id());
  });
}

Result<std::shared_ptr<PlayerSession>> Players::Load(const std::string& token_hash,
                                                     const std::string& address) {
  auto session = std::make_shared<PlayerSession>();
  session->token_hash = token_hash;
  const auto known = throttle_.GuessToken(address, [&]() -> Result<bool> {
    const auto stored = journal_.FindPlayer(token_hash);
    PARLOUR_TRY(stored);
    if (*stored) session->player = **stored;
    return stored->has_value();
  });
  PARLOUR_TRY(known);
  if (!*known) {
    return Refuse(reason::kBadToken,
                  "This server does not know that token. Sign in again, or create a new player.");
  }
  return session;
}

}  // namespace parlour
