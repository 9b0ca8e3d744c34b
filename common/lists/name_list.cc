#include "common/lists/name_list.h"

#include <algorithm>
#include <regex>
#include <span>

#include "common/lists/name_doubts.h"
#include "common/text/text.h"

namespace parlour {
namespace {

using Rows = std::vector<TableRow>;

struct Header {
  TableRow row;  // Its number is 0 if the list has no header.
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
  static const std::regex kFirst = title(
      "(first|given|christian)[ _]?names?|forenames?|vorname|prénom|nombres?|ім('|’|ʼ)я|الاسم( "
      "الأول| الشخصي)?");
  static const std::regex kLast = title(
      "(last|family)[ _]?name|surname|nachname|nom( de famille)?|apellidos?|прізвище|اللقب|(اسم "
      ")?العائلة");
  static const std::regex kWhole = title(
      "((full|display)[ _]?)?names?|nom complet|nombre (completo|y apellidos?)|піб|"
      "(الاسم الكامل)|(اسم (الطالب|التلميذ)(ة)?)");
  static const std::regex kPerson("^(student|pupil|member)s?:?$");
  static const std::regex kAnyName(
      "^(?!.*(user|login|parent|carer|class|course|group)).*(nam|nom|naam)");
  const auto first = ColumnsWith(row, kFirst);
  const auto last = ColumnsWith(row, kLast);
  if (!first.empty() && !last.empty())
    return {row, {first.front(), last.front()}, first.size() == 1 && last.size() == 1};
  // In "Name;Vorname" the first cell is the surname, and in "Name,First name" it may be the whole.
  auto columns = first;
  std::ranges::copy(ColumnsWith(row, kWhole), std::back_inserter(columns));
  const bool by_person = columns.empty() && CellHas(CellIn(row, 1), kPerson);
  if (by_person) columns.push_back(1);
  std::ranges::copy(last, std::back_inserter(columns));
  const bool is_whole = first.empty() && last.empty() && columns.size() == 1 &&
                        ColumnsWith(row, kAnyName).size() <= (by_person ? 0U : 1U);
  columns.resize(std::min<std::size_t>(columns.size(), 2));
  return {row, columns, is_whole || (!columns.empty() && FilledCells(row) == 1)};
}

// The first row with a title of names in it, unless it is too short to be a header. The rows above
// it must be shorter still, except for one line above a single column.
Header FindHeader(const Rows& rows) {
  std::ptrdiff_t fullest = 0;
  for (const TableRow& row : rows) fullest = std::max(fullest, FilledCells(row));
  std::ptrdiff_t fullest_above = 0;
  for (std::size_t at = 0; at < std::min<std::size_t>(rows.size(), 20); ++at) {
    Header header = AsHeader(rows[at]);
    const std::ptrdiff_t filled = FilledCells(rows[at]);
    const bool stands_out = filled > fullest_above || (at == 1 && fullest_above == 1);
    if (!header.columns.empty() && stands_out && 2 * filled >= fullest) return header;
    fullest_above = std::max(fullest_above, filled);
  }
  return {};
}

// If no row has more than a bullet or a number beside one cell, this leaves each with only that
// cell.
bool ReduceToOneColumn(Rows& rows) {
  static const std::regex kContent(R"(^(?!(\d+[.)]?|-|–|\*|•)?$))");
  const auto content = [](const TableRow& row) { return ColumnsWith(row, kContent); };
  if (std::ranges::any_of(rows, [&](const TableRow& row) { return content(row).size() > 1; }))
    return false;
  for (TableRow& row : rows)
    row.cells = {content(row).empty() ? "" : CellIn(row, content(row).front())};
  return true;
}

void ChooseLayout(const Rows& rows, const Header& header, bool one_column, NameList& list) {
  static const std::regex kWords("^[^0-9@]+$");
  auto& [columns, first_row] = list.layout;
  const bool has_header = header.row.number > 0;
  if (!header.is_known && !one_column && (columns.empty() || (first_row == 0 && !has_header))) {
    list.doubt =
        has_header
            ? Refuse(reason::kAmbiguous,
                     "The header on row {row} does not settle which columns hold the names.",
                     "row"_a = header.row.number, "detail"_a = "unclear_header")
            : Refuse(reason::kAmbiguous,
                     "The list has several columns, and no known header says which hold the names.",
                     "detail"_a = "no_known_header");
  }
  if (first_row == 0) first_row = header.row.number + 1;
  if (columns.empty())
    columns = has_header ? header.columns : ColumnsWith(rows[rows.size() / 2], kWords);
  if (list.doubt || columns.empty())
    columns.resize(std::clamp<std::size_t>(columns.size(), 1, 2), 1);
}

// A whole name in one cell may have a bullet before it, or be written "Lovelace, Ada".
std::string NameIn(const TableRow& row, const std::vector<int>& columns) {
  static const std::regex kBullet(R"(^(\d+[.)] ?|\d+ (- )?|(-|–|\*|•) )(?=\D))");
  static const std::regex kSuffix(R"(^(.*?),? (Jr\.?|Sr\.?|II|III|IV)(,.*)?$)");
  static const std::regex kSurnameFirst(R"(^([^,]+), ([^,]+?)( (Jr\.?|Sr\.?|II|III|IV))?$)");
  std::string name;
  for (const int column : columns) name += " " + CellIn(row, column);
  name = CleanLine(name);
  if (columns.size() > 1 || name.size() > 400) return name;
  name = std::regex_replace(std::regex_replace(name, kBullet, ""), kSuffix, "$1$3 $2");
  return std::regex_replace(name, kSurnameFirst, "$2 $1$3");
}

}  // namespace

Result<NameList> ReadNameList(const std::string& file, const NameLayout& chosen) {
  // A comma comes last, since "Lovelace, Ada" may be one cell among semicolons or tabs.
  auto table = ReadTable(file, "\t;,");
  PARLOUR_TRY(table);
  if (table->empty())
    return Refuse(reason::kBadRequest, "The list has no name in it.", "detail"_a = "no_names");
  // Under a header of one cell, or where most lines have none, a comma is part of a name.
  const std::size_t titles = FindHeader(*table).row.cells.size();
  const auto undivided =
      std::ranges::count(*table, 1U, [](const TableRow& row) { return row.cells.size(); });
  if (titles == 1 || (titles == 0 && 2 * undivided > std::ssize(*table)))
    table = ReadTable(file, "\t;");
  PARLOUR_TRY(table);
  const bool one_column = ReduceToOneColumn(*table);
  const Header header = FindHeader(*table);

  NameList list{.layout = chosen};
  ChooseLayout(*table, header, one_column, list);
  std::size_t above = 0;
  for (const TableRow& row : *table) {
    ListedName& one = list.rows.emplace_back(ListedName{row});
    if (row.number < list.layout.first_row) {
      ++above;
    } else {
      one.name = NameIn(row, list.layout.columns);
    }
  }
  AddDoubts(header.row, std::span(list.rows).subspan(above));
  return list;
}

}  // namespace parlour
