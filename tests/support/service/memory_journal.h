// A journal that lasts only as long as the process.
#pragma once

#include <map>
#include <mutex>

#include "server/service/clock.h"
#include "server/service/journal.h"

namespace parlour::test {

// Wraps ready-made records as the callback that Journal::Append takes.
inline Journal::Take Given(Records records) {
  return [records = std::move(records)]() -> const Records& { return records; };
}

class MemoryJournal final : public Journal {
 public:
  explicit MemoryJournal(Clock& clock) : clock_(clock) {}

  void Append(const std::string& room, std::int64_t after, Take take, Done done) override;
  Result<> Scan(const std::string& room, std::int64_t after, int limit,
                const std::function<void(const Record&)>& each) override;
  void Expire(Time closed_before) override;
  Result<std::vector<std::string>> LiveRooms() override;
  void AddPlayer(const v1::Player& player, const std::string& token_hash, Done done) override;
  Result<std::optional<v1::Player>> FindPlayer(const std::string& token_hash) override;

 private:
  Clock& clock_;
  std::mutex mutex_;
  std::map<std::string, Records> rooms_;
  std::map<std::string, v1::Player> players_;
};

}  // namespace parlour::test
