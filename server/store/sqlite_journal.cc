#include "server/store/sqlite_journal.h"

#include <algorithm>
#include <future>
#include <utility>

#include "server/store/key_check.h"
#include "server/store/mark_tables.h"
#include "server/store/match_tables.h"
#include "server/store/outbox_tables.h"
#include "server/store/rating_tables.h"
#include "server/store/room_tables.h"
#include "server/store/schema.h"
#include "server/telemetry/log.h"
#include "server/telemetry/metrics.h"

namespace parlour {

using store::Database;
using store::StoreError;

namespace {

// SQLite would open a write-protected database for reading, and every move would then fail.
void CheckWritable(const std::filesystem::path& folder) {
  const std::string name = kDatabaseName;
  for (const auto& path :
       {folder, folder / name, folder / (name + "-wal"), folder / (name + "-shm")}) {
    const std::error_code error = platform::CheckWritable(path);
    if (!error || error == std::errc::no_such_file_or_directory) continue;
    throw StoreError(fmt::format(
        "{} cannot be written ({}). Give it to the server's user, with permission to write",
        path.string(), error.message()));
  }
}

}  // namespace

Result<std::unique_ptr<SqliteJournal>, std::string> SqliteJournal::Open(
    const std::filesystem::path& folder, const std::filesystem::path& key_file, bool without_key) {
  const auto file = folder / kDatabaseName;
  try {
    store::MakePrivateFolder(folder);
    auto folder_lock = store::LockFolder(
        folder,
        "another parlour-server has it open. Stop that one, or choose another folder with --data");
    store::WarnIfOnNetworkFileSystem(folder);
    CheckWritable(folder);
    store::CheckDatabaseFile(file);
    const auto key = store::KeyFileOf(folder, key_file);
    store::CheckKeyFile(file, key, without_key);
    store::RecordCipher cipher(key);
    if (!std::filesystem::exists(file)) store::WritePrivateFile(file, "");
    return std::unique_ptr<SqliteJournal>(
        new SqliteJournal(std::move(folder_lock), file, std::move(cipher)));
  } catch (const std::runtime_error& error) {
    return fmt::format("Cannot open {}: {}.", file.string(), error.what());
  }
}

SqliteJournal::SqliteJournal(platform::FileLock folder_lock, const std::filesystem::path& file,
                             store::RecordCipher cipher)
    : folder_lock_(std::move(folder_lock)),
      file_(std::filesystem::absolute(file)),
      cipher_(std::move(cipher)),
      writer_(file_, SQLITE_OPEN_READWRITE) {
  // Loading the live rooms may still find damage, and then closing must not change the files.
  writer_.CheckpointOnClose(false);
  if (writer_.Number("PRAGMA user_version") == 0)
    writer_.Script("PRAGMA auto_vacuum = INCREMENTAL");
  writer_.Script(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
      "PRAGMA journal_size_limit = 16777216");
  store::Migrate(writer_);
  store::RecordKey(writer_, cipher_);
  thread_ = std::thread([this] { WriteUntilStopped(); });
}

SqliteJournal::~SqliteJournal() { Stop(); }

void SqliteJournal::Stop() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  work_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void SqliteJournal::Append(const std::string& room, std::int64_t after, Take take, Done done) {
  Enqueue({.write =
               [this, room, after, take = std::move(take)](Database& database) {
                 const Records& records = take();
                 if (!store::AppendRecords(database, cipher_, room, after, records)) return false;
                 InsertAlerts(records);
                 return true;
               },
           .done = std::move(done)});
}

void SqliteJournal::AddPlayer(const v1::Player& player, const std::string& token_hash, Done done) {
  Enqueue({.write =
               [player, token_hash](Database& database) {
                 store::InsertPlayer(database, player);
                 store::InsertToken(database, player.id(), token_hash);
                 return true;
               },
           .done = std::move(done)});
}

void SqliteJournal::Expire(Time closed_before) {
  Enqueue({.write = [closed_before](
                        Database& database) { return store::ExpireSome(database, closed_before); },
           .done =
               [this, closed_before](bool more) {
                 if (more) Expire(closed_before);
               }});
}

template <typename T, typename Reading>
Result<T> SqliteJournal::WithReader(const Reading& read, const std::optional<Refusal>& on_damage) {
  std::unique_ptr<Database> reader;
  if (const std::scoped_lock lock(mutex_); !idle_readers_.empty()) {
    reader = std::move(idle_readers_.back());
    idle_readers_.pop_back();
  }
  try {
    if (!reader) reader = std::make_unique<Database>(file_, SQLITE_OPEN_READONLY);
    // The transaction must end before another thread can take the connection.
    T value = [&] {
      store::Transaction snapshot(*reader);
      T found = read(*reader);
      snapshot.Commit();
      return found;
    }();
    const std::scoped_lock lock(mutex_);
    idle_readers_.push_back(std::move(reader));
    return value;
  } catch (const StoreError& error) {
    log::Error("A read of the database failed.", {{"cause", error.what()}});
    if (on_damage && dynamic_cast<const store::DamageError*>(&error) != nullptr) return *on_damage;
    return Refuse(reason::kStorageFailed, "The server could not read its database: {cause}.",
                  "cause"_a = error.what());
  }
}

Result<> SqliteJournal::Scan(const std::string& room, std::int64_t after, int limit,
                             const std::function<void(const Record&)>& each) {
  return WithReader<Ok>(
      [&](Database& database) {
        store::ScanRecords(database, cipher_, room, after, limit, each);
        return Ok{};
      },
      RoomDamaged());
}

Result<std::vector<std::string>> SqliteJournal::LiveRooms() {
  return WithReader<std::vector<std::string>>([](Database& database) {
    std::vector<std::string> ids;
    auto rooms = database.Prepare("SELECT id FROM rooms WHERE closed_ms IS NULL ORDER BY key");
    while (rooms.Next()) ids.emplace_back(rooms.Bytes(0));
    return ids;
  });
}

Result<std::optional<v1::Player>> SqliteJournal::FindPlayer(const std::string& token_hash) {
  bool banned = false;
  auto player = Transactions::Read([&](Database& database) {
    auto found = store::PlayerWithToken(database, token_hash);
    banned = found && store::IsBanned(database, found->id());
    return found;
  });
  if (banned) return Banned();
  return player;
}

Result<std::vector<v1::Rating>> SqliteJournal::Ratings(const RatingRange& range,
                                                       const PlayerFilter& wanted) {
  return WithReader<std::vector<v1::Rating>>(
      [&](Database& database) { return store::RatingsIn(database, range, wanted); });
}

Result<MatchPage> SqliteJournal::MatchesIn(const std::string& room, MatchRange range) {
  return WithReader<MatchPage>(
      [&](Database& database) { return store::RoomMatches(database, room, range); });
}

Result<MatchPage> SqliteJournal::MatchesOf(const std::string& player, const std::string& viewer,
                                           MatchRange range) {
  return WithReader<MatchPage>(
      [&](Database& database) { return store::PlayerMatches(database, player, viewer, range); });
}

Result<MatchPage> SqliteJournal::MatchesHostedBy(const std::string& player, MatchRange range) {
  return WithReader<MatchPage>(
      [&](Database& database) { return store::HostedMatches(database, player, range); });
}

Result<std::string> SqliteJournal::LastRoomWithCode(const std::string& code) {
  return WithReader<std::string>(
      [&](Database& database) { return store::RoomOfLastMatch(database, code); });
}

Result<std::vector<v1::Mark>> SqliteJournal::LatestMarks(const OwnedMarks& wanted) {
  return Transactions::Read(
      [&](Database& database) { return store::ReadLatestMarks(database, wanted); });
}

Result<MarkPage> SqliteJournal::MarksOfMatch(const std::string& room, int match, std::int64_t after,
                                             int limit) {
  return Transactions::Read([&](Database& database) {
    return store::ReadMatchMarks(database, room, match, after, limit);
  });
}

void SqliteJournal::OnAlert(AlertChannel channel, std::function<void()> wake) {
  const std::scoped_lock lock(mutex_);
  alert_callbacks_[channel] = std::move(wake);
}

Result<std::optional<PendingAlert>> SqliteJournal::NextAlert(AlertChannel channel) {
  return WithReader<std::optional<PendingAlert>>(
      [&](Database& database) { return store::SoonestAlert(database, cipher_, channel); });
}

bool SqliteJournal::PostponeAlert(std::int64_t id, Time due) {
  return static_cast<bool>(
      Write([&](Database& database) { store::DelayAlert(database, id, due); }));
}

bool SqliteJournal::RemoveAlert(std::int64_t id) {
  return static_cast<bool>(Write([&](Database& database) { store::DeleteAlert(database, id); }));
}

void SqliteJournal::InsertAlerts(const Records& records) {
  for (const Record& record : records) {
    if (!record.hidden().has_alert()) continue;
    store::InsertAlert(writer_, cipher_, record, daily_cap_);
    channels_to_wake_.insert(record.hidden().alert().destination().way_case());
  }
}

void SqliteJournal::NotifyOfAlerts() {
  for (const AlertChannel channel : std::exchange(channels_to_wake_, {})) {
    const std::scoped_lock lock(mutex_);
    if (const auto& wake = alert_callbacks_[channel]) wake();
  }
}

Result<> SqliteJournal::RunRead(const AnyWork& work) {
  return WithReader<Ok>([&](Database& database) {
    work(database);
    return Ok{};
  });
}

Result<> SqliteJournal::RunWrite(const AnyWork& work) { return Await(work, /*alone=*/false); }

Result<> SqliteJournal::RunAlone(const AnyWork& work) { return Await(work, /*alone=*/true); }

Result<> SqliteJournal::Await(const AnyWork& work, bool alone) {
  const auto outcome = std::make_shared<std::promise<bool>>();
  auto committed = outcome->get_future();
  Enqueue({.write =
               [&work](Database& database) {
                 work(database);
                 return true;
               },
           .done = [outcome](bool written) { outcome->set_value(written); },
           .alone = alone});
  return committed.get() ? Result<>(Ok{}) : StorageFailed();
}

void SqliteJournal::Enqueue(Job job) {
  {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
  }
  work_.notify_one();
}

void SqliteJournal::WriteUntilStopped() {
  while (true) {
    std::vector<Job> jobs;
    {
      std::unique_lock lock(mutex_);
      work_.wait(lock, [&] { return stopping_ || !jobs_.empty(); });
      if (jobs_.empty()) return;
      jobs.swap(jobs_);
    }
    std::vector<Job> alone;
    std::ranges::copy_if(jobs, std::back_inserter(alone), &Job::alone);
    std::erase_if(jobs, std::mem_fn(&Job::alone));
    if (!jobs.empty()) Commit(jobs);
    for (const Job& job : jobs) job.done(job.written);
    NotifyOfAlerts();
    for (Job& job : alone) RunOutsideTransaction(job);
  }
}

void SqliteJournal::RunOutsideTransaction(Job& job) {
  try {
    job.written = job.write(writer_);
  } catch (const StoreError& error) {
    log::Error("The database could not be cleaned.", {{"cause", error.what()}});
  }
  job.done(job.written);
}

void SqliteJournal::Commit(std::span<Job> jobs) {
  try {
    const metrics::Stopwatch begun;
    store::Transaction transaction(writer_);
    for (Job& job : jobs) job.written = job.write(writer_);
    transaction.Commit();
    metrics::CountCommit(begun);
    writer_.CheckpointOnClose(true);
    if (std::ranges::any_of(jobs, &Job::written) && std::exchange(failing_, false)) {
      log::Info("Commits work again.");
    }
  } catch (const StoreError& error) {
    for (Job& job : jobs) job.written = false;
    if (!std::exchange(failing_, true)) {
      log::Error("A commit failed. Moves are refused until commits work again.",
                 {{"cause", error.what()}});
    }
  }
}

}  // namespace parlour
