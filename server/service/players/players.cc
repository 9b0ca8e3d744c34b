#include "server/service/players/players.h"

#include "common/base/digest.h"
#include "common/base/text.h"

namespace parlour {
namespace {

constexpr std::size_t kLongestName = 24;
constexpr std::size_t kPlayerIdBytes = 8;
constexpr std::size_t kTokenBytes = 20;

}  // namespace

void Players::Create(std::string_view name, Reply<v1::CreatePlayerResponse> reply) {
  std::string clean = CleanLine(name);
  const std::size_t length = CountCharacters(clean);
  if (length == 0 || length > kLongestName) {
    reply(Refuse(reason::kBadName, "A name has 1 to {} characters, and that has {}.", kLongestName,
                 length));
    return;
  }
  v1::CreatePlayerResponse response;
  response.mutable_player()->set_id(ToHex(random_.Bytes(kPlayerIdBytes)));
  response.mutable_player()->set_name(std::move(clean));
  response.set_token(ToHex(random_.Bytes(kTokenBytes)));
  journal_.AddPlayer(
      response.player(), Sha256(response.token()),
      [response, reply = std::move(reply)](bool committed) {
        reply(committed ? Result<v1::CreatePlayerResponse>(response) : StorageFailed());
      });
}

Result<std::shared_ptr<PlayerSession>> Players::Authenticate(std::string_view token) {
  if (token.empty()) {
    return Refuse(reason::kBadToken,
                  "This call needs the metadata 'authorization: Bearer TOKEN'. CreatePlayer gives "
                  "a token.");
  }
  const std::string token_hash = Sha256(token);
  const std::scoped_lock lock(mutex_);
  auto session = Find(token_hash);
  PARLOUR_TRY(session);
  (*session)->last_call = clock_.Now();
  if (!(*session)->calls.Take(PerSecond(limits_.calls_per_second), (*session)->last_call)) {
    return Refuse(reason::kRateLimited, "A player may make {} a second. Slow down.",
                  Counted(limits_.calls_per_second, "call"));
  }
  return session;
}

Result<> Players::AdmitChat(PlayerSession& session) {
  const std::scoped_lock lock(mutex_);
  if (session.chat.Take(PerSecond(limits_.chat_per_second), clock_.Now())) return Ok{};
  return Refuse(reason::kRateLimited, "A player may send {} of chat a second. Slow down.",
                Counted(limits_.chat_per_second, "line"));
}

void Players::EvictIdle() {
  const Time long_ago = clock_.Now() - std::chrono::minutes(1);
  const std::scoped_lock lock(mutex_);
  std::erase_if(by_token_hash_, [&](const auto& entry) {
    return entry.second->streams == 0 && entry.second->last_call < long_ago;
  });
}

Result<std::shared_ptr<PlayerSession>> Players::Find(const std::string& token_hash) {
  if (const auto known = by_token_hash_.find(token_hash); known != by_token_hash_.end()) {
    return known->second;
  }
  const auto stored = journal_.FindPlayer(token_hash);
  PARLOUR_TRY(stored);
  if (!*stored) {
    return Refuse(reason::kBadToken, "This server does not know that token. Create a new player.");
  }
  auto session = std::make_shared<PlayerSession>();
  session->player = **stored;
  by_token_hash_.emplace(token_hash, session);
  return session;
}

}  // namespace parlour
