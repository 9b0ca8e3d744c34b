#include "server/service/groups/new_members.h"

#include <algorithm>
#include <functional>
#include <map>
#include <regex>

#include "common/lists/name_list.h"
#include "common/text/look_alike.h"
#include "common/text/text.h"
#include "server/room/naming.h"
#include "server/service/failure.h"

namespace parlour {
namespace {

constexpr std::size_t kLongestWholeName = 100;

std::string FirstCharacters(std::string text, std::size_t count) {
  std::size_t end = 0;
  for (std::size_t seen = 0; end < text.size(); ++end) {
    const bool starts_character = (static_cast<unsigned char>(text[end]) & 0xC0U) != 0x80U;
    if (starts_character && seen++ == count) break;
  }
  text.resize(end);
  return CleanLine(text);
}

std::string WithInitial(const std::string& name, std::size_t longest) {
  if (CountCharacters(name) <= longest) return name;
  const auto space = name.rfind(' ');
  if (space == std::string::npos) return FirstCharacters(name, longest);
  return fmt::format("{} {}.", FirstCharacters(name.substr(0, name.find(' ')), longest - 3),
                     FirstCharacters(name.substr(space + 1), 1));
}

// An Arabic name has no initials. It is a chain of forefathers, and so it loses words from its end,
// but never half of a pair such as "Abd Allah".
std::string Shortened(const std::string& name, std::size_t longest) {
  static const std::regex kLastLink(" ((عبد|أبو|ابو|بن|ابن|بنت|آل) )*[^ ]+$");
  const bool is_arabic = name.starts_with('\xD8') || name.starts_with('\xD9');
  if (!is_arabic) return WithInitial(name, longest);
  std::string chain = name;
  while (CountCharacters(chain) > longest && chain.find(' ') != std::string::npos)
    chain = std::regex_replace(chain, kLastLink, "");
  return FirstCharacters(chain, longest);
}

// A set of names of which no two look alike.
class Namesakes {
 public:
  explicit Namesakes(std::size_t longest) : longest_(longest) {}

  void Reserve(const std::string& name) { looks_.emplace_back(name); }

  bool Has(const std::string& name) const {
    return std::ranges::any_of(looks_, std::bind_front(&NameLook::Resembles, NameLook(name)));
  }

  // Returns the name as it is added: shortened to fit, and with a number after it if it was taken.
  std::string Add(const std::string& name) {
    for (int& number = last_numbers_[Folded(Shortened(name, longest_))];;) {
      const std::string suffix = ++number == 1 ? "" : fmt::format(" {}", number);
      std::string candidate = Shortened(name, longest_ - suffix.size()) + suffix;
      if (Has(candidate)) continue;
      Reserve(candidate);
      return candidate;
    }
  }

 private:
  std::size_t longest_;
  std::vector<NameLook> looks_;
  std::map<std::string, int> last_numbers_;
};

// Numbers namesakes first, so that a list that is given again gives the same names.
void MatchWithMembers(const v1::Group& group, v1::PreviewNamesResponse& preview) {
  Namesakes members(kLongestWholeName);
  for (const v1::GroupMember& member : group.members()) members.Reserve(member.whole_name());
  Namesakes listed(kLongestWholeName);
  for (v1::NameRow& row : *preview.mutable_rows()) {
    if (row.outcome() != v1::NameRow::OUTCOME_NEW) continue;
    if (listed.Has(row.name())) row.set_outcome(v1::NameRow::OUTCOME_NAMESAKE);
    row.set_name(listed.Add(row.name()));
    if (members.Has(row.name())) row.set_outcome(v1::NameRow::OUTCOME_MEMBER);
  }
  for (const v1::GroupMember& member : group.members()) listed.Reserve(member.whole_name());
  for (v1::NameRow& row : *preview.mutable_rows()) {
    if (row.outcome() == v1::NameRow::OUTCOME_MEMBER) row.set_free_name(listed.Add(row.name()));
  }
}

// Release 1.1.0 kept only the short form of a long name.
Doubt DoubtOfShortForm(const v1::Group& group, const std::string& name) {
  const std::string shortened = WithInitial(name, kLongestName);
  const auto is_listed_as = [&](const std::string& whole) {
    return std::ranges::count(group.members(), whole, &v1::GroupMember::whole_name) > 0;
  };
  if (is_listed_as(name) || !is_listed_as(shortened)) return std::nullopt;
  return Refuse(reason::kAmbiguous, "It may be the member listed as \"{name}\".",
                "name"_a = shortened, "detail"_a = "may_be_member");
}

// `given` is the name that the organiser has put in place of the row's own.
Doubt DoubtOfRow(const v1::Group& group, const ListedName& listed,
                 const std::optional<std::string>& given) {
  if (!given && listed.doubt) return listed.doubt;
  if (Doubt doubt = given ? Doubt() : DoubtOfShortForm(group, listed.name)) return doubt;
  const auto checked = CleanWholeName(given.value_or(listed.name));
  return checked ? Doubt() : checked.error();
}

Result<> CheckChoices(const v1::NameChoices& choices, const NameList& list) {
  const auto exists = [&](int number) {
    return std::ranges::any_of(list.rows,
                               [&](const auto& one) { return one.row.number == number; });
  };
  std::vector<int> rows(choices.skip_rows().begin(), choices.skip_rows().end());
  for (const auto& [row, name] : choices.row_names()) rows.push_back(row);
  if (const auto missing = std::ranges::find_if_not(rows, exists); missing != rows.end())
    return Refuse(reason::kBadRequest, "The list has nothing on row {row}.", "row"_a = *missing);
  return Ok{};
}

}  // namespace

Result<v1::PreviewNamesResponse> PreviewMembers(const v1::Group& group, const std::string& names,
                                                const v1::NameChoices& choices) {
  const NameLayout chosen{{choices.columns().begin(), choices.columns().end()},
                          choices.first_row()};
  if (chosen.columns.size() > 4 || chosen.first_row < 0 || choices.skip_rows_size() > 5'000 ||
      std::ranges::any_of(chosen.columns, [](int column) { return column < 1; }))
    return Refuse(reason::kBadRequest, "Choose up to 4 columns. Rows and columns count from 1.");
  const auto list = ReadNameList(names, chosen);
  PARLOUR_TRY(list);
  PARLOUR_TRY(CheckChoices(choices, *list));

  v1::PreviewNamesResponse preview;
  if (list->doubt) *preview.mutable_doubt() = AsFailure(*list->doubt);
  v1::NameChoices& filled = *preview.mutable_choices() = choices;
  filled.mutable_columns()->Assign(list->layout.columns.begin(), list->layout.columns.end());
  filled.set_first_row(list->layout.first_row);
  int named = 0;
  for (const ListedName& listed : list->rows) {
    const TableRow& source = listed.row;
    v1::NameRow& row = *preview.add_rows();
    row.set_row(source.number);
    row.mutable_cells()->Assign(source.cells.begin(), source.cells.end());
    std::optional<std::string> given;
    if (choices.row_names().contains(source.number))
      given = CleanLine(choices.row_names().at(source.number));
    row.set_name(given.value_or(listed.name));
    row.set_outcome(v1::NameRow::OUTCOME_LEFT_OUT);
    if (!given && source.number < filled.first_row()) continue;
    if (const Doubt doubt = DoubtOfRow(group, listed, given))
      *row.mutable_doubt() = AsFailure(*doubt);
    if (std::ranges::count(choices.skip_rows(), source.number) > 0) continue;
    row.set_outcome(row.has_doubt() ? v1::NameRow::OUTCOME_IN_DOUBT : v1::NameRow::OUTCOME_NEW);
    if (!row.has_doubt() && ++named > kMostMembers)
      return Refuse(reason::kTooLong, "A list may have {most} names, and this has more.",
                    "most"_a = kMostMembers);
  }
  MatchWithMembers(group, preview);
  return preview;
}

Result<> CheckIsSettled(const v1::PreviewNamesResponse& preview) {
  if (preview.has_doubt()) {
    return Refuse(reason::kAmbiguous,
                  "{doubt} Choose the columns and the first row, or give one name a line.",
                  "doubt"_a = preview.doubt().message());
  }
  bool has_name = false;
  for (const v1::NameRow& row : preview.rows()) {
    has_name = has_name || row.outcome() != v1::NameRow::OUTCOME_LEFT_OUT;
    if (row.outcome() != v1::NameRow::OUTCOME_IN_DOUBT) continue;
    return Refuse(
        reason::kAmbiguous, "Row {row} gives \"{name}\". {doubt} Skip that row, or give its name.",
        "row"_a = row.row(), "name"_a = Excerpt(row.name()), "doubt"_a = row.doubt().message());
  }
  if (has_name) return Ok{};
  return Refuse(reason::kBadRequest, "The list has no name in it.", "detail"_a = "no_names");
}

Result<std::string> CleanWholeName(const std::string& typed) {
  std::string name = CleanLine(typed);
  if (const std::size_t length = CountCharacters(name); length == 0 || length > kLongestWholeName) {
    return Refuse(reason::kBadName,
                  "A member's name has 1 to {most} characters, and that has {length}.",
                  "most"_a = kLongestWholeName, "length"_a = length);
  }
  PARLOUR_TRY(room::CleanName(Shortened(name, kLongestName)));
  return name;
}

std::vector<std::string> NamesToShow(const v1::Group& group,
                                     const std::vector<std::string>& whole_names,
                                     const std::string& renamed_id) {
  Namesakes shown(kLongestName);
  for (const v1::GroupMember& member : group.members()) {
    if (member.player().id() != renamed_id) shown.Reserve(member.player().name());
  }
  std::vector<std::string> names(whole_names.size());
  std::ranges::transform(whole_names, names.begin(), std::bind_front(&Namesakes::Add, &shown));
  return names;
}

}  // namespace parlour
