// A server over the real SQLite journal, in a folder of its own.
#pragma once

#include <fstream>
#include <future>
#include <sstream>

#include "server/store/backup.h"
#include "server/store/sqlite_journal.h"
#include "tests/support/service/test_server.h"
#include "tests/support/temp_folder.h"

namespace parlour::test {

inline std::string Contents(const std::filesystem::path& file) {
  std::stringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

// Runs each write as a task of the fake clock, and blocks the test's thread until it commits.
class JournalOnClock final : public Journal {
 public:
  explicit JournalOnClock(Clock& clock) : clock_(clock) {}

  void Append(const std::string& room, std::int64_t after, Take take, Done done) override {
    const Take noted = [=, this]() -> const Records& {
      const Records& records = take();
      if (on_append) on_append(room, records);
      return records;
    };
    Await([=, this](const Done& told) { real->Append(room, after, noted, told); }, std::move(done));
  }
  void AddPlayer(const v1::Player& player, const std::string& token_hash, Done done) override {
    Await([=, this](const Done& told) { real->AddPlayer(player, token_hash, told); },
          std::move(done));
  }
  Result<> Scan(const std::string& room, std::int64_t after, int limit,
                const std::function<void(const Record&)>& each) override {
    return real->Scan(room, after, limit, each);
  }
  Result<std::vector<std::string>> LiveRooms() override { return real->LiveRooms(); }
  void Expire(Time closed_before) override { real->Expire(closed_before); }
  Result<std::optional<v1::Player>> FindPlayer(const std::string& token_hash) override {
    return real->FindPlayer(token_hash);
  }

  std::unique_ptr<SqliteJournal> real;
  std::function<void(const std::string& room, const Records&)> on_append;

 private:
  void Await(const std::function<void(const Done&)>& write, Done done) {
    clock_.At(clock_.Now(), [write, done = std::move(done)] {
      const auto committed = std::make_shared<std::promise<bool>>();
      write([committed](bool ok) { committed->set_value(ok); });
      done(committed->get_future().get());
    });
  }

  Clock& clock_;
};

class DurableServer : public TestServer {
 public:
  explicit DurableServer(const Limits& limits = kPatient) : TestServer(limits) {
    Use(disk);
    Reopen();
  }

  void Close() { disk.real.reset(); }

  void Reopen(Time downtime = {}, bool without_key = false) {
    Close();
    auto opened = SqliteJournal::Open(folder.path(), {}, without_key);
    if (!opened) throw std::runtime_error(opened.error());
    disk.real = *std::move(opened);
    stores = disk.real->stores();
    Restart(downtime);
  }

  // Replaces the data with a copy of a folder of tests/fixtures.
  void OpenFixture(const std::filesystem::path& fixture) {
    Close();
    for (const auto& file : std::filesystem::directory_iterator(folder.path()))
      std::filesystem::remove(file);
    // MinGW takes any two folders of one drive for the same, and refuses to copy one to the other.
    for (const auto& file : std::filesystem::directory_iterator(fixture))
      std::filesystem::copy_file(file, folder.path() / file.path().filename());
    Reopen();
  }

  std::filesystem::path database() const { return folder.path() / kDatabaseName; }

  TempFolder folder;
  JournalOnClock disk{clock};
};

}  // namespace parlour::test
