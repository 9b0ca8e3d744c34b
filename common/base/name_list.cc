#include "common/base/name_list.h"

#include <algorithm>
#include <functional>
#include <regex>
#include <sstream>

#include "common/base/csv.h"
#include "common/base/look_alike.h"
#include "common/base/text.h"
#include "common/base/text_file.h"

namespace parlour {
namespace {

using Cells = std::vector<std::string>;

constexpr std::size_t kLongestRow = 2'000;

char SeparatorOf(const std::string& row) {
  // A comma comes last, since "Lovelace, Ada" may be one cell among semicolons or tabs.
  for (const char separator : {'\t', ';'}) {
    if (SplitCells(row, separator).size() > 1) return separator;
  }
  return ',';
}

Cells CellsOfRow(const std::string& row) { return SplitCells(row, SeparatorOf(row)); }

// The columns that make up a name, in order. Empty if the row is not a header.
std::vector<std::size_t> NameColumns(const Cells& header) {
  static const std::regex kFirst(
      R"((legal |preferred )?((first|given|christian)[ _]?(names?)?|forenames?):?)");
  static const std::regex kLast(
      R"((legal |preferred )?((last|family|second)[ _]?(name)?|surname):?)");
  static const std::regex kWhole(
      R"((((full|display|pupil|student|member|player|child)('?s)?[ _]?)?names?|(pupil|student|member)s?):?)");
  const auto find = [&](const std::regex& title) -> std::vector<std::size_t> {
    for (std::size_t at = 0; at < header.size(); ++at) {
      if (std::regex_match(Folded(header[at]), title)) return {at};
    }
    return {};
  };
  auto columns = find(kFirst);
  if (columns.empty()) columns = find(kWhole);
  if (const auto last = find(kLast); !last.empty() && (!columns.empty() || header.size() > 1))
    columns.push_back(last.front());
  return columns;
}

// Not a row's number, a date, a class such as 7B, or an e-mail address.
bool MayBeName(const std::string& cell) {
  return !cell.empty() && (cell.front() < '0' || cell.front() > '9') &&
         cell.find('@') == std::string::npos;
}

// "Lovelace, Ada" becomes "Ada Lovelace".
std::string FirstNameFirst(const std::string& cell) {
  const auto comma = cell.find(',');
  return comma == std::string::npos ? cell : cell.substr(comma + 1) + " " + cell.substr(0, comma);
}

std::string NameInColumns(const Cells& cells, const std::vector<std::size_t>& columns) {
  std::string name;
  for (const std::size_t column : columns) {
    if (column < cells.size()) name += " " + FirstNameFirst(cells[column]);
  }
  return CleanLine(name);
}

// Without a header, the first two cells that may be names are taken as one name.
std::string NameWithoutHeader(const std::string& row, Cells cells) {
  static const std::regex kBullet(R"(^(\d+[.)]? +|[-*] |• ))");
  for (std::string& cell : cells) cell = std::regex_replace(cell, kBullet, "");
  std::erase_if(cells, std::not_fn(MayBeName));
  if (cells.empty()) return "";
  if (cells.size() == 1 || cells[0].find_first_of(", ") != std::string::npos)
    return CleanLine(FirstNameFirst(cells[0]));
  // A spreadsheet puts no space after a comma, but a person who types "Lovelace, Ada" does.
  if (row.find(cells[0] + ", " + cells[1]) != std::string::npos) std::swap(cells[0], cells[1]);
  return cells[0] + " " + cells[1];
}

std::string FirstCharacters(std::string text, std::size_t count) {
  std::size_t end = 0;
  for (std::size_t seen = 0; end < text.size(); ++end) {
    const bool starts_character = (static_cast<unsigned char>(text[end]) & 0xC0U) != 0x80U;
    if (starts_character && seen++ == count) break;
  }
  text.resize(end);
  return CleanLine(text);
}

std::string Shortened(const std::string& name, std::size_t longest) {
  if (CountCharacters(name) <= longest) return name;
  const auto space = name.rfind(' ');
  if (space == std::string::npos) return FirstCharacters(name, longest);
  return fmt::format("{} {}.", FirstCharacters(name.substr(0, name.find(' ')), longest - 3),
                     FirstCharacters(name.substr(space + 1), 1));
}

// A room admits only one of two names that look alike.
Cells Numbered(const Cells& names) {
  Cells numbered;
  std::vector<NameLook> looks;
  for (const std::string& name : names) {
    for (int number = 1;; ++number) {
      const std::string suffix = number == 1 ? "" : fmt::format(" {}", number);
      const std::string candidate = Shortened(name, kLongestName - suffix.size()) + suffix;
      const NameLook look(candidate);
      if (std::ranges::any_of(looks, [&](const NameLook& other) { return look.Resembles(other); }))
        continue;
      numbered.push_back(candidate);
      looks.push_back(look);
      break;
    }
  }
  return numbered;
}

// A spreadsheet puts quotes round a cell that holds a line break.
bool EndsInsideQuotedCell(const std::string& row) {
  static const std::regex kCellStart("(^|[,;\t])\"");
  return std::ranges::count(row, '"') % 2 == 1 && std::regex_search(row, kCellStart);
}

// Appends the following lines to `row` until its quoted cell is closed, or it is too long.
Result<> JoinQuotedLines(SavedLine& row, LineReader& reader) {
  bool quoted = EndsInsideQuotedCell(row.text);
  while (quoted && !row.too_long) {
    const auto more = reader.Next();
    if (!more)
      return Refuse(reason::kBadRequest, "A quote on line {} is never closed.", row.number);
    row.text += " " + more->text;
    row.too_long = more->too_long || row.text.size() > kLongestRow;
    quoted = std::ranges::count(more->text, '"') % 2 == 0;
  }
  return Ok{};
}

// Leaves out empty rows, comments, Markdown's fences and a spreadsheet's note of its separator.
Result<std::vector<SavedLine>> RowsWithContent(const std::string& file) {
  std::istringstream input(file);
  LineReader reader(input, kLongestRow);
  std::vector<SavedLine> rows;
  while (auto line = reader.Next()) {
    PARLOUR_TRY(JoinQuotedLines(*line, reader));
    if (line->too_long)
      return Refuse(reason::kTooLong, "Line {} is too long for a name.", line->number);
    if (CleanLine(line->text).find_first_not_of(",;\" ") == std::string::npos) continue;
    if (line->text.starts_with('#') && line->text.find_first_of(",;\t") == std::string::npos)
      continue;
    if (line->text.starts_with("```") || (rows.empty() && line->text.starts_with("sep="))) continue;
    rows.push_back(*std::move(line));
  }
  return rows;
}

}  // namespace

Result<std::vector<std::string>> ReadNameList(const std::string& file, std::size_t most) {
  if (file.starts_with("PK\x03\x04") || file.starts_with("\xD0\xCF\x11\xE0")) {
    return Refuse(reason::kBadRequest,
                  "That is a spreadsheet's own format. Save it as CSV, or paste the names.");
  }
  const auto read = RowsWithContent(file);
  PARLOUR_TRY(read);
  const std::vector<SavedLine>& rows = *read;

  // A title may stand above the header.
  constexpr std::size_t kRowsSearchedForHeader = 4;
  std::vector<std::size_t> columns;
  std::size_t first = 0;
  for (std::size_t at = 0; at < std::min(rows.size(), kRowsSearchedForHeader) && columns.empty();
       ++at) {
    columns = NameColumns(CellsOfRow(rows[at].text));
    if (!columns.empty()) first = at + 1;
  }

  // Under the one header "Name", an unquoted "Lovelace, Ada" is still one name.
  const std::string header = columns.empty() ? "" : rows[first - 1].text;
  const char separator = SeparatorOf(header);
  const bool by_columns = SplitCells(header, separator).size() > 1;

  Cells names;
  for (std::size_t at = first; at < rows.size() && names.size() <= most; ++at) {
    const Cells cells =
        by_columns ? SplitCells(rows[at].text, separator) : CellsOfRow(rows[at].text);
    // One line of several cells is a list that was typed across.
    if (rows.size() == 1 && (cells.size() > 2 || rows[at].text.find(", ") != std::string::npos) &&
        rows[at].text.front() != '"') {
      std::ranges::copy_if(cells, std::back_inserter(names), MayBeName);
      continue;
    }
    names.push_back(by_columns ? NameInColumns(cells, columns)
                               : NameWithoutHeader(rows[at].text, cells));
    if (names.back().empty())
      return Refuse(reason::kBadName, "Line {} has no name in it.", rows[at].number);
  }
  if (names.size() > most)
    return Refuse(reason::kTooLong, "A list may have {} names, and this has more.", most);
  return Numbered(names);
}

}  // namespace parlour
