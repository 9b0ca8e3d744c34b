#include "tests/sim/model/sqlite_copy.h"

#include <future>

#include "tests/sim/model/check.h"

namespace parlour::sim {
namespace {

void AwaitCommit(const std::function<void(Journal::Done)>& write) {
  const auto committed = std::make_shared<std::promise<bool>>();
  auto outcome = committed->get_future();
  write([committed](bool ok) { committed->set_value(ok); });
  if (!outcome.get()) FailCheck("SQLite refused a write that the model took.");
}

}  // namespace

void SqliteCopy::Reopen() {
  journal_.reset();
  auto opened = SqliteJournal::Open(folder_.path());
  if (!opened) FailCheck("{}", opened.error());
  journal_ = *std::move(opened);
}

void SqliteCopy::Append(const std::string& room, std::int64_t after, const Records& records) {
  AwaitCommit([&](Journal::Done done) {
    journal_->Append(room, after, [&]() -> const Records& { return records; }, std::move(done));
  });
}

void SqliteCopy::AddPlayer(const v1::Player& player, const std::string& token_hash) {
  AwaitCommit(
      [&](Journal::Done done) { journal_->AddPlayer(player, token_hash, std::move(done)); });
}

}  // namespace parlour::sim
