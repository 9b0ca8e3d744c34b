// The journal, outbox and results in an SQLite database, with group commit on its own thread.
#pragma once

#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>
#include <span>
#include <thread>

#include "server/service/journal.h"
#include "server/service/outbox.h"
#include "server/service/stores.h"
#include "server/store/files.h"
#include "server/store/record_cipher.h"
#include "server/store/sqlite_accounts.h"
#include "server/store/sqlite_admin.h"
#include "server/store/sqlite_groups.h"
#include "server/store/sqlite_teaching.h"
#include "server/store/sqlite_tournaments.h"

namespace parlour {

inline constexpr const char* kDatabaseName = "parlour.db";

class SqliteJournal final : public Journal,
                            public Outbox,
                            public ResultsStore,
                            private store::Transactions {
 public:
  // Makes the folder, the database and the key where they are absent. An empty `key_file` means
  // secrets.key in the folder. It refuses a database whose key is missing or wrong, unless told to
  // go on `without_key`. A database that it refuses is left as it was.
  static Result<std::unique_ptr<SqliteJournal>, std::string> Open(
      const std::filesystem::path& folder, const std::filesystem::path& key_file = {},
      bool without_key = false);
  ~SqliteJournal() override;

  // Commits the queued writes. No callback runs after this returns.
  void Stop();

  Stores stores() {
    return {this,
            &accounts_,
            &groups_,
            &admin_,
            &tournaments_,
            &teaching_,
            std::bind_front(&store::RecordCipher::Digest, &cipher_)};
  }

  using Journal::Read;

  void Append(const std::string& room, std::int64_t after, Take take, Done done) override;
  Result<> Scan(const std::string& room, std::int64_t after, int limit,
                const std::function<void(const Record&)>& each) override;
  Result<std::vector<std::string>> LiveRooms() override;
  void Expire(Time closed_before) override;
  void AddPlayer(const v1::Player& player, const std::string& token_hash, Done done) override;
  Result<std::optional<v1::Player>> FindPlayer(const std::string& token_hash) override;

  void SetDailyCap(int alerts) override { daily_cap_ = alerts; }
  void OnAlert(AlertChannel channel, std::function<void()> wake) override;
  Result<std::optional<PendingAlert>> NextAlert(AlertChannel channel) override;
  bool PostponeAlert(std::int64_t id, Time due) override;
  bool RemoveAlert(std::int64_t id) override;

  Result<std::vector<v1::Rating>> Ratings(const RatingRange& range,
                                          const PlayerFilter& wanted) override;
  Result<MatchPage> MatchesIn(const std::string& room, MatchRange range) override;
  Result<MatchPage> MatchesOf(const std::string& player, const std::string& viewer,
                              MatchRange range) override;
  Result<MatchPage> MatchesHostedBy(const std::string& player, MatchRange range) override;
  Result<std::string> LastRoomWithCode(const std::string& code) override;
  Result<std::vector<v1::Mark>> LatestMarks(const OwnedMarks& wanted) override;
  Result<MarkPage> MarksOfMatch(const std::string& room, int match, std::int64_t after,
                                int limit) override;

 private:
  struct Job {
    std::function<bool(store::Database&)> write;  // False if it refused and changed nothing.
    Done done;
    bool alone = false;  // It runs outside the shared transaction.
    bool written = false;
  };

  SqliteJournal(platform::FileLock folder_lock, const std::filesystem::path& file,
                store::RecordCipher cipher);

  void Enqueue(Job job);
  Result<> RunRead(const AnyWork& work) override;
  Result<> RunWrite(const AnyWork& work) override;
  Result<> RunAlone(const AnyWork& work) override;
  Result<> Await(const AnyWork& work, bool alone);
  void WriteUntilStopped();
  void Commit(std::span<Job> jobs);
  void RunOutsideTransaction(Job& job);
  void InsertAlerts(const Records& records);
  void NotifyOfAlerts();

  // Runs `read` in a transaction, on a connection that nobody else is using.
  template <typename T, typename Reading>
  Result<T> WithReader(const Reading& read, const std::optional<Refusal>& on_damage = {});

  platform::FileLock folder_lock_;
  std::filesystem::path file_;
  store::RecordCipher cipher_;
  store::SqliteAccounts accounts_{*this, cipher_};
  store::SqliteGroups groups_{*this, cipher_};
  store::SqliteAdmin admin_{*this, cipher_, file_.parent_path()};
  store::SqliteTournaments tournaments_{*this};
  store::SqliteTeaching teaching_{*this, cipher_};
  store::Database writer_;
  bool failing_ = false;
  std::atomic<int> daily_cap_ = 0;
  std::set<AlertChannel> channels_to_wake_;  // Channels with new alerts. Used only by the writer.

  std::mutex mutex_;
  std::condition_variable work_;
  std::vector<Job> jobs_;
  std::vector<std::unique_ptr<store::Database>> idle_readers_;
  std::map<AlertChannel, std::function<void()>> alert_callbacks_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace parlour
