#include "server/service/rooms/idempotency_cache.h"

#include "common/crypto/digest.h"

namespace parlour {
namespace {

constexpr std::size_t kLongestRequestId = 128;

constexpr std::size_t kResponsesKept = 10'000;

std::uint64_t HashOfId(const std::string& request_id) {
  return std::hash<std::string>()(request_id);
}

const std::string& RequesterOf(const Record& record) {
  return record.requested_by().empty() ? record.event().player().id() : record.requested_by();
}

// If the record cannot be decrypted, only the revision of its response is known.
std::string AnswerIn(const Record& record) {
  if (record.sealed().empty()) return record.hidden().answer();
  v1::SubmitMoveResponse answer;
  answer.set_revision(record.event().revision());
  return answer.SerializeAsString();
}

}  // namespace

Result<RequestKey> KeyFor(const std::string& request_id,
                          const google::protobuf::MessageLite& body) {
  if (request_id.empty()) return RequestKey();
  if (request_id.size() > kLongestRequestId) {
    return Refuse(reason::kTooLong, "A request id has at most {most} bytes, and that has {length}.",
                  "most"_a = kLongestRequestId, "length"_a = request_id.size());
  }
  std::string kind_and_body(body.GetTypeName());
  kind_and_body += body.SerializeAsString();
  return RequestKey{request_id, Sha256(kind_and_body).substr(0, kFingerprintBytes)};
}

std::string IdForRequest(const std::string& player, const std::string& request_id, Random& random) {
  constexpr std::size_t kIdBytes = 8;
  return ToHex(request_id.empty() ? random.Bytes(kIdBytes)
                                  : Sha256(player + request_id).substr(0, kIdBytes));
}

Result<v1::SubmitMoveResponse> CachedResponse::AnswerTo(const std::string& room_id,
                                                        const RequestKey& key) const {
  if (room != room_id || (!fingerprint.empty() && fingerprint != key.fingerprint)) {
    return Refuse(reason::kRequestIdReused,
                  "You have already used that request id for a different request. Use a new one.");
  }
  v1::SubmitMoveResponse first;
  static_cast<void>(first.ParseFromString(answer));  // The request succeeded even if this fails.
  return first;
}

std::optional<CachedResponse> IdempotencyCache::Find(const std::string& player,
                                                     const std::string& request_id) {
  if (request_id.empty()) return std::nullopt;
  const std::scoped_lock lock(mutex_);
  const auto entries = by_player_.find(player);
  if (entries == by_player_.end()) return std::nullopt;
  const auto entry = entries->second.by_id.find(HashOfId(request_id));
  if (entry == entries->second.by_id.end()) return std::nullopt;
  const auto& [room, fingerprint, answer] = entry->second;
  const bool known = fingerprint != decltype(Entry::fingerprint){};
  return CachedResponse{*room,
                        known ? std::string(fingerprint.begin(), fingerprint.end()) : "",
                        {answer.begin(), answer.end()}};
}

void IdempotencyCache::Add(const std::string& room, const Record& record) {
  if (record.request_id().empty()) return;
  const std::string& player = RequesterOf(record);
  const std::uint64_t id = HashOfId(record.request_id());
  const std::string answer = AnswerIn(record);
  Entry entry{.answer = {answer.data(), answer.size()}};
  record.hidden().fingerprint().copy(entry.fingerprint.data(), kFingerprintBytes);
  const std::scoped_lock lock(mutex_);
  players_by_room_[room].insert(player);
  PlayerEntries& entries = by_player_[player];
  auto& [room_key, order] = *entries.order.try_emplace(room).first;
  entry.room = &room_key;
  if (entries.by_id.insert_or_assign(id, std::move(entry)).second) order.push_back(id);
  if (order.size() > kResponsesKept) {
    entries.by_id.erase(order.front());
    order.erase(order.begin());
  }
}

void IdempotencyCache::Withdraw(const std::string& room, const Record& record) {
  if (record.request_id().empty()) return;
  const std::scoped_lock lock(mutex_);
  PlayerEntries& entries = by_player_[RequesterOf(record)];
  entries.by_id.erase(HashOfId(record.request_id()));
  std::erase(entries.order[room], HashOfId(record.request_id()));
}

void IdempotencyCache::ForgetRoom(const std::string& room) {
  const std::scoped_lock lock(mutex_);
  for (const std::string& player : players_by_room_[room]) {
    PlayerEntries& entries = by_player_[player];
    for (const std::uint64_t id : entries.order[room]) entries.by_id.erase(id);
    entries.order.erase(room);
    if (entries.order.empty()) by_player_.erase(player);
  }
  players_by_room_.erase(room);
}

}  // namespace parlour
