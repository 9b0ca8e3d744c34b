#include "common/base/name_list.h"

#include <algorithm>
#include <map>
#include <regex>
#include <span>

#include "common/base/text.h"

namespace parlour {
namespace {

using Rows = std::vector<TableRow>;

// std::regex recurses on each byte, so it gets only the start of a cell.
bool Has(const std::string& cell, const std::regex& pattern) {
  return std::regex_search(Folded(cell.substr(0, 200)), pattern);
}

std::string CellIn(const TableRow& row, int column) {
  return column <= std::ssize(row.cells) ? row.cells[column - 1] : "";
}

std::vector<int> ColumnsWith(const TableRow& row, const std::regex& pattern) {
  std::vector<int> columns;
  for (int at = 1; at <= std::ssize(row.cells); ++at) {
    if (Has(CellIn(row, at), pattern)) columns.push_back(at);
  }
  return columns;
}

std::ptrdiff_t FilledCells(const TableRow& row) {
  return std::ssize(row.cells) - std::ranges::count(row.cells, "");
}

struct Header {
  TableRow row;
  std::vector<int> columns;
  bool is_known = false;  // Its columns can be read in only one way.
};

Header AsHeader(const TableRow& row) {
  const auto title = [](const std::string& names) {
    return std::regex(
        "^((student|pupil|child|member|player)('?s|’s)?[ _]?)?"
        "((legal|preferred)[ _]?)?(" +
        names + "):?$");
  };
  static const std::regex kFirst =
      title("(first|given|christian)[ _]?(names?)?|forenames?|vorname|prénom");
  static const std::regex kLast = title("(last|family)[ _]?(name)?|surname|nachname|nom");
  static const std::regex kWhole = title("((full|display)[ _]?)?names?|students?|pupils?|members?");
  const auto last = ColumnsWith(row, kLast);
  const auto whole = ColumnsWith(row, kWhole);
  auto columns = ColumnsWith(row, kFirst);
  // In "Name;Vorname" the first cell is the surname, and in "Name,First name" it may be the whole.
  if (columns.empty() || last.empty()) columns.insert(columns.end(), whole.begin(), whole.end());
  const bool is_known = columns.size() == 1 && last.size() <= 1;
  columns.resize(std::min<std::size_t>(columns.size(), last.empty() ? 2 : 1));
  if (!last.empty()) columns.push_back(last.front());
  return {row, columns, is_known};
}

// The fullest row near the top that has a title of names in it. Its row number is 0 if none has.
Header FindHeader(const Rows& rows) {
  Header best;
  for (std::size_t at = 0; at < std::min<std::size_t>(rows.size(), 20); ++at) {
    const Header header = AsHeader(rows[at]);
    // Further down a single column, the rows above are names and not a title.
    if (header.columns.empty() || (at > 1 && FilledCells(rows[at]) == 1)) continue;
    if (FilledCells(header.row) > FilledCells(best.row)) best = header;
  }
  return best;
}

// The columns that have anything in them from this row on.
std::vector<int> UsedColumns(const Rows& rows, int first_row) {
  static const std::regex kAnything(".");
  std::vector<int> used;
  for (const TableRow& row : rows) {
    if (row.number < first_row || used.size() > 1) continue;
    for (const int column : ColumnsWith(row, kAnything)) {
      if (std::ranges::count(used, column) == 0) used.push_back(column);
    }
  }
  return used;
}

void ChooseLayout(const Rows& rows, const Header& header, NameList& list) {
  static const std::regex kWords("^[^0-9@]+$");
  auto& [columns, first_row] = list.layout;
  const auto used = UsedColumns(rows, std::max(first_row, header.row.number));
  const bool is_clear = header.is_known || used.size() <= 1;
  if (!is_clear && (columns.empty() || (first_row == 0 && header.columns.empty()))) {
    list.doubt =
        header.columns.empty()
            ? "The list has several columns, and no known header says which hold the names."
            : fmt::format("The header on row {} does not settle which columns hold the names.",
                          header.row.number);
  }
  if (first_row == 0) first_row = header.row.number + 1;
  if (columns.empty()) columns = header.columns;
  if (!columns.empty()) return;
  columns = is_clear ? used : ColumnsWith(rows.back(), kWords);
  columns.resize(std::clamp<std::size_t>(columns.size(), 1, 2), 1);
}

// A whole name in one cell may have a bullet before it, or be written "Lovelace, Ada".
std::string NameIn(const TableRow& row, const std::vector<int>& columns) {
  static const std::regex kBullet(R"(^(\d+[.)]|-|\*|•) )");
  static const std::regex kSuffix(R"(^(.*?),? (Jr\.?|Sr\.?|II|III|IV)(,.*)?$)");
  static const std::regex kSurnameFirst(R"(^([^,]+), ([^,]+?)( (Jr\.?|Sr\.?|II|III|IV))?$)");
  std::string name;
  for (const int column : columns) name += " " + CellIn(row, column);
  name = CleanLine(name);
  if (columns.size() > 1 || name.size() > 400) return name;
  name = std::regex_replace(std::regex_replace(name, kBullet, ""), kSuffix, "$1$3 $2");
  return std::regex_replace(name, kSurnameFirst, "$2 $1$3");
}

std::string DoubtOfName(const std::string& name, bool is_unicode) {
  static const std::regex kNoName(R"(^[-+\d .,/:]*$|^#|\S@\S+\.|:$)");
  static const std::regex kSeveral(R"([,;]|^[^"]*"[^"]*$)");
  // In UTF-8: a sign from ¡ to ¿, a question mark, or a word of accented letters alone.
  static const std::regex kWrongLetters("\xC2[\xA1-\xA9\xAB-\xB3\xB8\xB9\xBB-\xBF]|\\?|(\xC3.){3}");
  const std::string start = name.substr(0, 200);
  if (std::regex_search(start, kNoName)) return "It has no name in it.";
  if (std::regex_search(start, kSeveral)) return "It may hold more than a name.";
  if (!is_unicode && std::regex_search(start, kWrongLetters))
    return "Its letters seem wrong. Paste the names, or save the file as CSV UTF-8.";
  return "";
}

// Doubts the rows that are unlike the others: totals, staff, pupils who have left, and so on.
void DoubtOddRows(const TableRow& header, std::span<ListedName> rows) {
  static const std::regex kHeading(
      "(^| )((sur)?names?|students?|pupils?|teacher|class|year|total|average|\\d\\d?[a-z]|nom|"
      "prénom|élèves?|vorname|schüler|klasse|nombre|alumnos?|имя|фио)( |$)");
  static const std::regex kKindOfRow("(^|[ _])(role|rolle|rôle|type|status)$|^(active|enabled)");
  const auto doubt_few = [&](const auto& is_odd, const std::string& doubt) {
    if (2 * std::ranges::count_if(rows, is_odd) > std::ssize(rows)) return;
    for (ListedName& one : rows) {
      if (one.doubt.empty() && is_odd(one)) one.doubt = doubt;
    }
  };
  doubt_few([&](const ListedName& one) { return Has(one.name, kHeading); },
            "It looks like a heading or a total.");
  if (header.cells.empty() || rows.empty()) return;
  const auto fullest = FilledCells(
      std::ranges::max(rows, {}, [](const ListedName& one) { return FilledCells(one.row); }).row);
  for (ListedName& one : rows) {
    if (std::ssize(one.row.cells) > std::ssize(header.cells) && !one.row.cells.back().empty())
      one.doubt = "It has more cells than the header.";
    if (one.doubt.empty() && 2 * FilledCells(one.row) < fullest)
      one.doubt = "Most of its cells are empty.";
  }
  for (const int column : ColumnsWith(header, kKindOfRow)) {
    std::map<std::string, int> counts;
    for (const ListedName& one : rows) ++counts[CellIn(one.row, column)];
    const auto count = [&](const ListedName& one) { return counts[CellIn(one.row, column)]; };
    const std::string usual = CellIn(std::ranges::max_element(rows, {}, count)->row, column);
    for (ListedName& one : rows) {
      if (!one.doubt.empty() || CellIn(one.row, column) == usual) continue;
      one.doubt = fmt::format("Its {} is \"{}\", and not \"{}\".", Excerpt(CellIn(header, column)),
                              Excerpt(CellIn(one.row, column)), Excerpt(usual));
    }
  }
}

}  // namespace

Result<NameList> ReadNameList(const std::string& file, const NameLayout& chosen) {
  // A comma comes last, since "Lovelace, Ada" may be one cell among semicolons or tabs.
  auto table = ReadTable(file, "\t;|,");
  PARLOUR_TRY(table);
  const Header header = FindHeader(*table);
  if (header.row.cells.size() == 1) table = ReadTable(file, "\t;|");
  PARLOUR_TRY(table);
  if (table->empty()) return Refuse(reason::kBadRequest, "The list has no name in it.");

  NameList list{.layout = chosen};
  ChooseLayout(*table, header, list);
  std::size_t above = 0;
  for (const TableRow& row : *table) {
    ListedName& one = list.rows.emplace_back(ListedName{row});
    if (row.number < list.layout.first_row) {
      ++above;
    } else {
      one.name = NameIn(row, list.layout.columns);
      one.doubt = DoubtOfName(one.name, row.is_unicode);
    }
  }
  DoubtOddRows(header.row, std::span(list.rows).subspan(above));
  return list;
}

}  // namespace parlour
