#include "server/host/receipts.h"

#include "common/base/digest.h"

namespace parlour {
namespace {

constexpr std::size_t kLongestRequestId = 128;
constexpr std::size_t kFingerprintBytes = 8;
constexpr std::size_t kReceiptsPerPlayer = 10'000;

// Without the key, all that is left of an answer is its revision.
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
    return Refuse(reason::kTooLong, "A request id has at most {} bytes, and that has {}.",
                  kLongestRequestId, request_id.size());
  }
  return RequestKey{request_id, Sha256(body.SerializeAsString()).substr(0, kFingerprintBytes)};
}

Result<v1::SubmitMoveResponse> Receipt::AnswerTo(const std::string& room_id,
                                                 const RequestKey& key) const {
  if (room != room_id || (!fingerprint.empty() && fingerprint != key.fingerprint)) {
    return Refuse(reason::kRequestIdReused,
                  "You have already used that request id for a different request. Use a new one.");
  }
  v1::SubmitMoveResponse first;
  first.ParseFromString(answer);
  return first;
}

void Receipts::Book::Erase(std::list<Entry>::iterator entry) {
  by_id.erase(entry->request_id);
  entries.erase(entry);
}

std::optional<Receipt> Receipts::Find(const std::string& player, const std::string& request_id) {
  if (request_id.empty()) return std::nullopt;
  const std::scoped_lock lock(mutex_);
  const auto book = by_player_.find(player);
  if (book == by_player_.end()) return std::nullopt;
  const auto entry = book->second.by_id.find(request_id);
  if (entry == book->second.by_id.end()) return std::nullopt;
  return entry->second->receipt;
}

void Receipts::Add(const std::string& room, const Record& record) {
  if (record.request_id().empty()) return;
  const std::string& player = record.event().player().id();
  const std::scoped_lock lock(mutex_);
  players_by_room_[room].insert(player);
  Book& book = by_player_[player];
  if (const auto old = book.by_id.find(record.request_id()); old != book.by_id.end()) {
    book.Erase(old->second);
  }
  if (book.entries.size() == kReceiptsPerPlayer) book.Erase(book.entries.begin());
  const auto entry = book.entries.insert(
      book.entries.end(),
      {record.request_id(), {room, record.hidden().fingerprint(), AnswerIn(record)}});
  book.by_id.emplace(entry->request_id, entry);
}

void Receipts::Withdraw(const Record& record) {
  if (record.request_id().empty()) return;
  const std::scoped_lock lock(mutex_);
  Book& book = by_player_[record.event().player().id()];
  if (const auto entry = book.by_id.find(record.request_id()); entry != book.by_id.end()) {
    book.Erase(entry->second);
  }
}

void Receipts::ForgetRoom(const std::string& room) {
  const std::scoped_lock lock(mutex_);
  for (const std::string& player : players_by_room_[room]) {
    Book& book = by_player_[player];
    for (auto entry = book.entries.begin(); entry != book.entries.end();) {
      const auto current = entry++;
      if (current->receipt.room == room) book.Erase(current);
    }
    if (book.entries.empty()) by_player_.erase(player);
  }
  players_by_room_.erase(room);
}

}  // namespace parlour
