// How the parts of the store run their SQL.
#pragma once

#include <functional>
#include <optional>
#include <type_traits>

#include "common/result/result.h"
#include "server/store/sqlite.h"

namespace parlour::store {

// Both kinds block until the transaction has ended. Each gives what `work` returns, or Ok if that
// is nothing.
class Transactions {
 public:
  virtual ~Transactions() = default;

  template <typename Work>
  auto Read(const Work& work) {
    return Run(&Transactions::RunRead, work);
  }

  // `work` shares its commit with moves, which fail too if it throws. So it must be quick, and must
  // break no constraint.
  template <typename Work>
  auto Write(const Work& work) {
    return Run(&Transactions::RunWrite, work);
  }

  // A long job calls this often. It would otherwise fill the write-ahead log, and moves would wait
  // for one large checkpoint.
  Result<> Checkpoint() {
    return RunAlone([](Database& database) { database.Checkpoint(/*truncate=*/false); });
  }

  // Writes with `step` until that returns false.
  Result<> WriteInSteps(const std::function<bool(Database&)>& step);

  // For statements that cannot run in a transaction. No move is stored meanwhile.
  virtual Result<> RunAlone(const std::function<void(Database&)>& work) = 0;

 protected:
  using AnyWork = std::function<void(Database&)>;

  virtual Result<> RunRead(const AnyWork& work) = 0;
  virtual Result<> RunWrite(const AnyWork& work) = 0;

 private:
  template <typename Work>
  auto Run(Result<> (Transactions::*run)(const AnyWork&), const Work& work) {
    using Value = std::invoke_result_t<Work, Database&>;
    if constexpr (std::is_void_v<Value>) {
      return (this->*run)(work);
    } else {
      std::optional<Value> value;
      const Result<> ran = (this->*run)([&](Database& database) { value.emplace(work(database)); });
      return ran ? Result<Value>(*std::move(value)) : Result<Value>(ran.error());
    }
  }
};

inline Result<> Transactions::WriteInSteps(const std::function<bool(Database&)>& step) {
  for (bool more = true; more;) {
    PARLOUR_TRY(Write([&](Database& database) { more = step(database); }));
    PARLOUR_TRY(Checkpoint());
  }
  return Ok{};
}

}  // namespace parlour::store
