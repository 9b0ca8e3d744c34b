#include "server/store/scrub.h"

#include <algorithm>
#include <span>
#include <thread>

namespace parlour::store {
namespace {

// The layout of pages is in https://www.sqlite.org/fileformat2.html.
using Page = std::span<unsigned char>;

constexpr std::int64_t kPagesInAStep = 128;

// Overflow and free-list pages begin with a page number. Below this, that number's first byte
// cannot be taken for the type of a b-tree page.
constexpr std::int64_t kMostPages = std::int64_t{2} << 24;

struct Layout {
  std::int64_t page_bytes = 0;
  std::int64_t pages = 0;
  bool has_pointer_maps = false;

  // These pages are never b-tree pages, whatever their first byte.
  bool IsReserved(std::int64_t page) const {
    constexpr std::int64_t kLockByteOffset = std::int64_t{1} << 30;
    const std::int64_t lock_page = (kLockByteOffset / page_bytes) + 1;
    const auto is_due_a_map = [&](std::int64_t number) {
      return has_pointer_maps && (number - 2) % ((page_bytes / 5) + 1) == 0;
    };
    return page == lock_page || is_due_a_map(page) ||
           (page == lock_page + 1 && is_due_a_map(lock_page));
  }
};

// The part of a b-tree page between its cell pointers and its cells. Empty for any other page.
Page UnusedPart(Page page) {
  const auto two_bytes = [&](std::size_t at) {
    return (std::size_t{page[at]} << 8U) | page[at + 1];
  };
  const bool is_interior = page[0] == 2 || page[0] == 5;
  const bool is_leaf = page[0] == 10 || page[0] == 13;
  const std::size_t begin = (is_interior ? 12 : 8) + (2 * two_bytes(3));
  const std::size_t end = two_bytes(5) == 0 ? 65'536 : two_bytes(5);
  if ((!is_interior && !is_leaf) || begin > end || end > page.size()) return {};
  return page.subspan(begin, end - begin);
}

void CheckFileCall(int status) {
  if (status != SQLITE_OK) throw StoreError(sqlite3_errstr(status));
}

// The write-ahead log must have been checkpointed, or it could bring the old bytes back. Only bytes
// that mean nothing are changed, so a reader or a crash meanwhile sees a whole database.
void ScrubPages(Database& database, const Layout& layout, std::int64_t first) {
  sqlite3_file& file = database.File();
  std::vector<unsigned char> page(layout.page_bytes);
  const int size = static_cast<int>(page.size());
  bool changed = false;
  for (std::int64_t at = first; at < first + kPagesInAStep && at <= layout.pages; ++at) {
    if (layout.IsReserved(at)) continue;
    const std::int64_t offset = (at - 1) * size;
    const int status = file.pMethods->xRead(&file, page.data(), size, offset);
    if (status == SQLITE_IOERR_SHORT_READ) continue;  // The page has never been written.
    CheckFileCall(status);
    const Page unused = UnusedPart(page);
    if (std::ranges::all_of(unused, std::logical_not())) continue;
    std::ranges::fill(unused, 0);
    CheckFileCall(file.pMethods->xWrite(&file, page.data(), size, offset));
    changed = true;
  }
  if (!changed) return;
  CheckFileCall(file.pMethods->xSync(&file, SQLITE_SYNC_NORMAL));
  database.Script("PRAGMA shrink_memory");  // The cache has the old bytes too.
}

// Runs `then` straight after a whole checkpoint. Waiting for readers is done here, so that the
// writer's thread is free meanwhile.
Result<> AfterCheckpoint(Transactions& transactions, bool truncate,
                         const std::function<void(Database&)>& then) {
  constexpr std::chrono::milliseconds kPause{5};
  constexpr int kMostPauses = 400;
  for (int pauses = 0;; ++pauses) {
    bool done = false;
    PARLOUR_TRY(transactions.RunAlone([&](Database& database) {
      done = database.Checkpoint(truncate);
      if (done) then(database);
      if (!done && pauses == kMostPauses)
        throw StoreError("something else, such as a backup, is reading it");
    }));
    if (done) return Ok{};
    std::this_thread::sleep_for(kPause);
  }
}

}  // namespace

Result<> Scrub(Transactions& transactions) {
  const auto layout = transactions.Read([](Database& database) {
    const Layout found{.page_bytes = database.Number("PRAGMA page_size"),
                       .pages = database.Number("PRAGMA page_count"),
                       .has_pointer_maps = database.Number("PRAGMA auto_vacuum") != 0};
    if (found.pages >= kMostPages) throw StoreError("it is too large to be cleaned");
    return found;
  });
  PARLOUR_TRY(layout);
  // Page 1 holds only the schema.
  for (std::int64_t first = 2; first <= layout->pages; first += kPagesInAStep) {
    PARLOUR_TRY(AfterCheckpoint(transactions, /*truncate=*/false,
                                [&](Database& database) { ScrubPages(database, *layout, first); }));
  }
  return EmptyWriteAheadLog(transactions);
}

Result<> EmptyWriteAheadLog(Transactions& transactions) {
  return AfterCheckpoint(transactions, /*truncate=*/true, [](Database& /*database*/) {});
}

}  // namespace parlour::store
