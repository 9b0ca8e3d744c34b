#include "tests/sim/model/faulty_journal.h"

#include <algorithm>
#include <utility>

namespace parlour::sim {

void FaultyJournal::Append(const std::string& room, std::int64_t after, Take take, Done done) {
  waiting_.push_back({[this, room, after, take = std::move(take)] { Store(room, after, take()); },
                      std::move(done)});
}

Result<> FaultyJournal::Scan(const std::string& room, std::int64_t after, int limit,
                             const std::function<void(const Record&)>& each) {
  if (Fails("failed reads")) return StorageFailed();
  if (sqlite_ != nullptr) return sqlite_->journal().Scan(room, after, limit, each);
  const auto found = rooms_.find(room);
  if (found == rooms_.end()) return Ok{};
  const Records& kept = found->second.records;
  for (auto at = after; at < std::ssize(kept) && at - after < limit; ++at) {
    if (bug_ == JournalBug::kForgetsRequestIds) {
      Record forgetful = kept[at];
      forgetful.clear_request_id();
      each(forgetful);
    } else {
      each(kept[at]);
    }
  }
  return Ok{};
}

Result<std::vector<std::string>> FaultyJournal::LiveRooms() {
  if (Fails("failed reads")) return StorageFailed();
  if (sqlite_ != nullptr) return sqlite_->journal().LiveRooms();
  std::vector<std::string> ids;
  for (const auto& [id, history] : rooms_) {
    if (!history.state.closed()) ids.push_back(id);
  }
  return ids;
}

void FaultyJournal::AddPlayer(const v1::Player& player, const std::string& token_hash, Done done) {
  const auto store = [this, player, token_hash] {
    players_[token_hash] = player;
    if (sqlite_ != nullptr) sqlite_->AddPlayer(player, token_hash);
  };
  waiting_.push_back({store, std::move(done)});
}

Result<std::optional<v1::Player>> FaultyJournal::FindPlayer(const std::string& token_hash) {
  if (Fails("failed reads")) return StorageFailed();
  if (sqlite_ != nullptr) return sqlite_->journal().FindPlayer(token_hash);
  const auto found = players_.find(token_hash);
  return found == players_.end() ? std::nullopt : std::optional(found->second);
}

void FaultyJournal::Step() {
  if (idle()) return;
  const auto write = waiting_.begin() + random_.Between(0, static_cast<int>(waiting_.size()) - 1);
  const bool failed = write->store && Fails("failed commits");
  if (write->store && !failed) {
    std::exchange(write->store, nullptr)();
    if (random_.Below(4) == 0) return;
  }
  const Done done = std::move(write->done);
  waiting_.erase(write);
  done(!failed);
}

void FaultyJournal::Drain() {
  while (!idle()) Step();
}

void FaultyJournal::Crash() {
  // Corrupt only acknowledged appends. With no write waiting, every room's last append is one.
  if (idle()) {
    for (auto& [id, history] : rooms_) Corrupt(history);
  }
  for (const Write& write : waiting_) {
    const bool lost = write.store && random_.Below(2) == 0;
    if (write.store && !lost) write.store();
    ++tally_[lost ? "appends lost in a crash" : "appends committed but never reported"];
  }
  for (auto& [id, history] : rooms_) history.last_append = 0;
  while (!idle()) {
    for (const Write& write : std::exchange(waiting_, {})) write.done(false);
  }
  if (sqlite_ != nullptr) sqlite_->Reopen();
}

const FaultyJournal::History& FaultyJournal::Of(const std::string& room) const {
  const auto found = rooms_.find(room);
  if (found == rooms_.end()) FailCheck("Room {} was shown before it was committed.", room);
  return found->second;
}

bool FaultyJournal::Fails(std::string_view what) {
  if (random_.Between(1, 100) > failures_in_100) return false;
  ++tally_[what];
  return true;
}

void FaultyJournal::Store(const std::string& room, std::int64_t after, const Records& records) {
  if (sqlite_ != nullptr) sqlite_->Append(room, after, records);
  History& history = rooms_[room];
  for (const Record& record : records) {
    const std::int64_t follows = after++;
    if (follows != std::ssize(history.records) || record.event().revision() != after) {
      FailCheck("Revision {} was appended after revision {}.", record.event().revision(),
                history.records.size());
    }
    history.records.push_back(record);
    history.state.Apply(record);
    if (!record.event().has_round_ended()) continue;
    ++tally_["rounds ended"];
    const auto scored = [](const v1::Score& score) { return score.points() > 0; };
    if (std::ranges::any_of(record.event().round_ended().scores(), scored)) ++tally_["rounds won"];
  }
  history.last_append = std::ssize(records);
}

void FaultyJournal::Corrupt(History& history) const {
  if (bug_ != JournalBug::kLosesAnAppend && bug_ != JournalBug::kAppendsTwice) return;
  Records& records = history.records;
  const Records last(records.end() - history.last_append, records.end());
  const auto is_call = [](const Record& record) {
    return !record.request_id().empty() && !record.event().has_room_created();
  };
  if (std::ranges::none_of(last, is_call)) return;
  if (bug_ == JournalBug::kAppendsTwice) {
    records.insert(records.end(), last.begin(), last.end());
  } else {
    records.resize(records.size() - last.size());
  }
}

}  // namespace parlour::sim
