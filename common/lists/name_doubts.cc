#include "common/lists/name_doubts.h"

#include <algorithm>
#include <map>

#include "common/text/text.h"

namespace parlour {
namespace {

Refusal Doubted(const char* detail, const char* sentence) {
  return {reason::kAmbiguous, sentence, {{"detail", detail}}};
}

Doubt DoubtOfName(const std::string& name, bool is_unicode) {
  static const std::regex kNoName(R"(^[-+\d .,/:]*$|(^| )#|\S@\S+\.|:( |$))");
  // A number may end a name, as in "Sam 2".
  static const std::regex kSeveral(R"([,;]|^[^"]*"[^"]*$|^\w.* (?!\d\d?$)\S*\d|^\w*\d\w* )");
  // In UTF-8: a sign from ¡ to ¿, a question mark, a word of accented letters alone, or ‘ to ›.
  static const std::regex kWrongLetters(
      "\xC2[\xA1-\xA9\xAB-\xB3\xB8\xB9\xBB-\xBF]|\\?|(\xC3.){3}|\xE2\x80[\x98\x9A-\xBA]");
  const std::string start = name.substr(0, 200);
  if (std::regex_search(start, kNoName)) return Doubted("no_name_in_row", "It has no name in it.");
  if (std::regex_search(start, kSeveral))
    return Doubted("more_than_a_name", "It may hold more than a name.");
  if (!is_unicode && std::regex_search(start, kWrongLetters))
    return Doubted("wrong_letters",
                   "Its letters seem wrong. Paste the names, or save the file as CSV UTF-8.");
  return std::nullopt;
}

// A column such as Role or Status may tell pupils from staff, and from those who have left.
void DoubtOtherKinds(const TableRow& header, std::span<ListedName> rows) {
  static const std::regex kKindOfRow("(^|[ _])(rolle|roles?|rôle|type|status)$|^(active|enabled)");
  static const std::regex kPupil("^(student|pupil|learner|active|enrolled|current|true|yes)");
  for (const int column : ColumnsWith(header, kKindOfRow)) {
    std::map<std::string, int> counts;
    for (const ListedName& one : rows) ++counts[CellIn(one.row, column)];
    const auto usual = std::ranges::max_element(rows, {}, [&](const ListedName& one) {
      return std::pair(CellHas(CellIn(one.row, column), kPupil), counts[CellIn(one.row, column)]);
    });
    for (ListedName& one : rows) {
      if (one.doubt || CellIn(one.row, column) == CellIn(usual->row, column)) continue;
      one.doubt =
          Refuse(reason::kAmbiguous, R"(Its {column} is "{value}", and not "{usual}".)",
                 "column"_a = Excerpt(CellIn(header, column)),
                 "value"_a = Excerpt(CellIn(one.row, column)),
                 "usual"_a = Excerpt(CellIn(usual->row, column)), "detail"_a = "other_kind_of_row");
    }
  }
}

// Doubts the rows that are unlike most others, such as headings and totals.
void DoubtOddRows(const TableRow& header, std::span<ListedName> rows) {
  static const std::regex kHeading(
      "(^| )((sur)?names?|students?|pupils?|teachers?|class(mates)?|year|total|average|boys|girls|"
      "\\d\\d?[a-z]|(set|page|table|group|period) "
      "\\d+|nom|prénom|élèves?|classe|moyenne|vorname|schüler|klasse|summe|gesamt|durchschnitt|"
      "naam|"
      "nombre|alumn[oa]s?|clase|promedio|имя|фио|прізвище|ім('|’|ʼ)я|учні|клас|всього|усього|разом|"
      "الاسم|الأسماء|الطلاب|التلاميذ|الصف|المجموع|الإجمالي|المعدل)( |$)");
  static const std::regex kTurned(", (?!jr|sr)");
  const auto doubt_few = [&](const auto& is_odd, const Refusal& doubt) {
    if (2 * std::ranges::count_if(rows, is_odd) > std::ssize(rows)) return;
    for (ListedName& one : rows) {
      if (!one.doubt && is_odd(one)) one.doubt = doubt;
    }
  };
  std::ptrdiff_t fullest = 0;
  for (ListedName& one : rows) {
    fullest = std::max(fullest, FilledCells(one.row));
    if (header.number > 0 && one.row.cells.size() > header.cells.size() &&
        !one.row.cells.back().empty())
      one.doubt = Doubted("more_cells", "It has more cells than the header.");
    if (std::ranges::count(header.cells, one.name) > 0 && !one.doubt)
      one.doubt = Doubted("repeats_header", "It repeats the header.");
  }
  doubt_few([&](const ListedName& one) { return CellHas(one.name, kHeading); },
            Doubted("heading_or_total", "It looks like a heading or a total."));
  doubt_few([&](const ListedName& one) { return 2 * FilledCells(one.row) < fullest; },
            Doubted("mostly_empty", "Most of its cells are empty."));
  doubt_few(
      [&](const ListedName& one) { return fullest == 1 && CellHas(CellIn(one.row, 1), kTurned); },
      Doubted("has_comma", "Unlike the others, it has a comma."));
}

}  // namespace

void AddDoubts(const TableRow& header, std::span<ListedName> rows) {
  for (ListedName& one : rows) one.doubt = DoubtOfName(one.name, one.row.is_unicode);
  DoubtOddRows(header, rows);
  DoubtOtherKinds(header, rows);
}

}  // namespace parlour
