#include "client/console/games/number/trick_lists.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <fstream>
#include <map>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "common/lists/text_file.h"
#include "common/text/number_list.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

constexpr std::size_t kLongestListLine = 100'000;
constexpr std::uintmax_t kLargestListFile = std::uintmax_t{1024} * 1024;

struct ListFile {
  std::filesystem::path path;
  std::map<int, std::int64_t> lines;  // Where each number first stands.
};

std::string ListPath(const std::filesystem::path& folder, std::size_t place) {
  return CleanLine((folder / fmt::format("magicList{}.txt", place)).string());
}

// The 3 of magicList3.txt. Case is ignored, as it is on the systems where such files are often
// made.
std::optional<std::int64_t> PlaceOfList(const std::filesystem::path& file) {
  constexpr std::string_view kStem = "magiclist";
  const std::string stem = Folded(file.stem().string());
  if (Folded(file.extension().string()) != ".txt" || !stem.starts_with(kStem)) return std::nullopt;
  return ParseInteger(stem.substr(kStem.size()));
}

Result<std::vector<ListFile>> FindListFiles(const std::filesystem::path& folder) {
  std::map<std::int64_t, std::filesystem::path> found;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const auto place = PlaceOfList(entry->path());
    if (place && !found.emplace(*place, entry->path()).second) {
      return Refuse(reason::kBadConfig, "{} and {} are both list {}. Keep one.",
                    CleanLine(found[*place].string()), CleanLine(entry->path().string()), *place);
    }
  }
  if (error) {
    return Refuse(reason::kBadConfig, "{} cannot be read: {}. Give --lists the lists' folder.",
                  ListPath(folder, 1), error.message());
  }
  if (found.empty()) return Refuse(reason::kBadConfig, "{} is missing.", ListPath(folder, 1));
  std::vector<ListFile> files;
  for (const auto& [place, path] : found) {
    const std::string name = CleanLine(path.string());
    if (place < 1 || std::cmp_greater(place, number::kMostLists)) {
      return Refuse(reason::kBadConfig, "{}: lists are numbered from 1 to at most {}.", name,
                    number::kMostLists);
    }
    if (std::cmp_not_equal(place, files.size() + 1)) {
      return Refuse(reason::kBadConfig, "{} is missing, though there is {}.",
                    ListPath(folder, files.size() + 1), name);
    }
    files.push_back({.path = path});
  }
  return files;
}

Result<std::vector<int>> NumbersOnListLine(const SavedLine& line) {
  if (line.too_long) return Refuse(reason::kTooLong, "The line is too long.");
  auto numbers = ReadNumberList(WithoutComment(line.text));
  if (!numbers) return numbers;
  for (const int number : *numbers) {
    if (number < 0 || number > kLargestNumberInFiles) {
      return Refuse(reason::kBadConfig, "Lists hold numbers from 0 to {}, not {}.",
                    kLargestNumberInFiles, number);
    }
  }
  return numbers;
}

Result<> ReadListFile(ListFile& file) {
  const std::string name = CleanLine(file.path.string());
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file.path, ignored)) {
    return Refuse(reason::kBadConfig, "{} is not a file.", name);
  }
  if (std::filesystem::file_size(file.path, ignored) > kLargestListFile) {
    return Refuse(reason::kTooLong, "{} is over 1 MiB, which is too large for a list.", name);
  }
  std::ifstream input(file.path, std::ios::binary);
  if (!input) {
    return Refuse(reason::kBadConfig, "{} cannot be read: {}.", name, std::strerror(errno));
  }
  LineReader reader(input, kLongestListLine);
  while (const auto line = reader.Next()) {
    const auto numbers = NumbersOnListLine(*line);
    if (!numbers) {
      return Refuse(reason::kBadConfig, "{}, line {}: {}", name, line->number,
                    numbers.error().message);
    }
    for (const int number : *numbers) file.lines.emplace(number, line->number);
  }
  if (file.lines.empty()) return Refuse(reason::kBadConfig, "{} holds no numbers.", name);
  return Ok{};
}

std::string WhereListed(const std::vector<ListFile>& files, int number) {
  std::string places;
  for (const ListFile& file : files) {
    if (!file.lines.contains(number)) continue;
    places += fmt::format("{}{}, line {}", places.empty() ? "" : "; ",
                          CleanLine(file.path.filename().string()), file.lines.at(number));
  }
  return fmt::format("  {} is in {}", number, places.empty() ? "no list" : places);
}

Refusal ExplainLookalikes(const number::AmbiguousPair& pair, const std::vector<ListFile>& files) {
  const std::string fault =
      pair.lists_apart == 0
          ? fmt::format("cannot tell {} from {}", pair.first, pair.second)
          : fmt::format("cannot survive a lie: {} and {} differ in {}, and that takes 3",
                        pair.first, pair.second, Counted(pair.lists_apart, "list"));
  return Refuse(reason::kBadConfig, "The lists {}.\n{}\n{}\nMend them, or add {}.", fault,
                WhereListed(files, pair.first), WhereListed(files, pair.second),
                ListPath(files.front().path.parent_path(), files.size() + 1));
}

}  // namespace

Result<number::MagicLists> ReadMagicLists(const std::filesystem::path& folder,
                                          std::optional<int> max, int lies) {
  auto files = FindListFiles(folder);
  if (!files) return files.error();
  int smallest = kLargestNumberInFiles;
  int largest = 0;
  std::vector<number::List> lists;
  for (ListFile& file : *files) {
    PARLOUR_TRY(ReadListFile(file));
    smallest = std::min(smallest, file.lines.begin()->first);
    largest = std::max(largest, file.lines.rbegin()->first);
    number::List list;
    for (const auto& [number, line] : file.lines) {
      if (!max || number <= *max) list.push_back(number);
    }
    if (!list.empty()) lists.push_back(std::move(list));
  }
  largest = max.value_or(largest);
  if (largest <= smallest) {
    return Refuse(reason::kBadConfig, "The lists in {} run from {} to {}, which leaves no choice.",
                  CleanLine(folder.string()), smallest, largest);
  }
  auto magic = number::MagicLists::FromLists(std::move(lists), smallest, largest, lies);
  if (!magic) return ExplainLookalikes(magic.error(), *files);
  return *std::move(magic);
}

}  // namespace parlour::client
