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
      return Refuse(reason::kBadConfig, "{first} and {second} are both list {list}. Keep one.",
                    "first"_a = CleanLine(found[*place].string()),
                    "second"_a = CleanLine(entry->path().string()), "list"_a = *place);
    }
  }
  if (error) {
    return Refuse(reason::kBadConfig,
                  "{file} cannot be read: {cause}. Give --lists the lists' folder.",
                  "file"_a = ListPath(folder, 1), "cause"_a = error.message());
  }
  if (found.empty())
    return Refuse(reason::kBadConfig, "{file} is missing.", "file"_a = ListPath(folder, 1));
  std::vector<ListFile> files;
  for (const auto& [place, path] : found) {
    const std::string name = CleanLine(path.string());
    if (place < 1 || std::cmp_greater(place, number::kMostLists)) {
      return Refuse(reason::kBadConfig, "{file}: lists are numbered from 1 to at most {most}.",
                    "file"_a = name, "most"_a = number::kMostLists);
    }
    if (std::cmp_not_equal(place, files.size() + 1)) {
      return Refuse(reason::kBadConfig, "{missing} is missing, though there is {found}.",
                    "missing"_a = ListPath(folder, files.size() + 1), "found"_a = name);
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
      return Refuse(reason::kBadConfig, "Lists hold numbers from 0 to {most}, not {number}.",
                    "most"_a = kLargestNumberInFiles, "number"_a = number);
    }
  }
  return numbers;
}

Result<> ReadListFile(ListFile& file) {
  const std::string name = CleanLine(file.path.string());
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file.path, ignored)) {
    return Refuse(reason::kBadConfig, "{file} is not a file.", "file"_a = name);
  }
  if (std::filesystem::file_size(file.path, ignored) > kLargestListFile) {
    return Refuse(reason::kTooLong, "{file} is over 1 MiB, which is too large for a list.",
                  "file"_a = name);
  }
  std::ifstream input(file.path, std::ios::binary);
  if (!input) {
    return Refuse(reason::kBadConfig, "{file} cannot be read: {cause}.", "file"_a = name,
                  "cause"_a = std::strerror(errno));
  }
  LineReader reader(input, kLongestListLine);
  while (const auto line = reader.Next()) {
    const auto numbers = NumbersOnListLine(*line);
    if (!numbers) {
      return Refuse(reason::kBadConfig, "{file}, line {line}: {cause}", "file"_a = name,
                    "line"_a = line->number, "cause"_a = numbers.error().message);
    }
    for (const int number : *numbers) file.lines.emplace(number, line->number);
  }
  if (file.lines.empty())
    return Refuse(reason::kBadConfig, "{file} holds no numbers.", "file"_a = name);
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
  return Refuse(reason::kBadConfig,
                "The lists {fault}.\n{first}\n{second}\nMend them, or add {file}.",
                "fault"_a = fault, "first"_a = WhereListed(files, pair.first),
                "second"_a = WhereListed(files, pair.second),
                "file"_a = ListPath(files.front().path.parent_path(), files.size() + 1));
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
    return Refuse(reason::kBadConfig,
                  "The lists in {folder} run from {least} to {most}, which leaves no choice.",
                  "folder"_a = CleanLine(folder.string()), "least"_a = smallest,
                  "most"_a = largest);
  }
  auto magic = number::MagicLists::FromLists(std::move(lists), smallest, largest, lies);
  if (!magic) return ExplainLookalikes(magic.error(), *files);
  return *std::move(magic);
}

}  // namespace parlour::client
