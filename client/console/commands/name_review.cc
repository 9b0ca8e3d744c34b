#include "client/console/commands/name_review.h"

#include <fmt/ranges.h>

#include <fstream>
#include <iostream>

#include "client/console/plain/questions.h"
#include "common/text/number_list.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

using NameRow = v1::NameRow;

// `choice` is columns, first, skip or name.
Result<> Choose(const std::string& choice, const std::string& value, v1::NameChoices& choices) {
  const std::size_t end = choice == "name" ? value.find_first_of("= ") : std::string::npos;
  const auto numbers = ReadNumberList(value.substr(0, end));
  PARLOUR_TRY(numbers);
  if (numbers->empty()) return Refuse(reason::kBadRequest, "That needs a number.");
  auto& skipped = *choices.mutable_skip_rows();
  if (choice == "columns") choices.mutable_columns()->Assign(numbers->begin(), numbers->end());
  if (choice == "first") choices.set_first_row(numbers->front());
  if (choice == "skip") skipped.Add(numbers->begin(), numbers->end());
  if (choice != "name") return Ok{};
  if (end == std::string::npos)
    return Refuse(reason::kBadRequest, "Give the row and then its name, as in 4=Ada King.");
  skipped.erase(std::ranges::remove(skipped, numbers->front()).begin(), skipped.end());
  (*choices.mutable_row_names())[numbers->front()] = CleanLine(value.substr(end + 1));
  return Ok{};
}

std::string OutcomeInWords(const NameRow& row) {
  switch (row.outcome()) {
    case NameRow::OUTCOME_NEW:
      return "";
    case NameRow::OUTCOME_NAMESAKE:
      return "A namesake of an earlier row";
    case NameRow::OUTCOME_MEMBER:
      return "Already a member";
    default:
      return "Left out. " + row.doubt().message();
  }
}

// Returns the question to ask about it.
std::string PrintPreview(const v1::PreviewNamesResponse& preview) {
  std::vector<Lines> rows = {{"Row", "In the list", "Name", ""}};
  int added = 0;
  for (const NameRow& row : preview.rows()) {
    rows.push_back({std::to_string(row.row()),
                    Excerpt(fmt::format("{}", fmt::join(row.cells(), " | "))), row.name(),
                    OutcomeInWords(row)});
    if (row.outcome() == NameRow::OUTCOME_NEW || row.outcome() == NameRow::OUTCOME_NAMESAKE)
      ++added;
  }
  PrintLines(Tabulated(rows));
  if (preview.has_doubt()) PrintLine(preview.doubt().message() + " Check them.");
  PrintLine(fmt::format("To change this, type: columns {}, first {}, skip ROW, or name ROW NAME.",
                        fmt::join(preview.choices().columns(), " "),
                        preview.choices().first_row()));
  const auto doubtful =
      std::ranges::count(preview.rows(), NameRow::OUTCOME_IN_DOUBT, &NameRow::outcome);
  return fmt::format("Add {}{}? [y/N] ", Counted(added, "member"),
                     doubtful == 0 ? "" : ", and leave out " + Counted(doubtful, "doubtful row"));
}

bool IsYes(const std::optional<std::string>& answer) {
  return answer && (Folded(*answer) == "y" || Folded(*answer) == "yes");
}

// Leaves out the rows that are in doubt, and asks about namesakes.
ApiResult<v1::NameChoices> Settle(const v1::PreviewNamesResponse& preview, Keyboard& keyboard) {
  v1::NameChoices choices = preview.choices();
  const auto members =
      std::ranges::count(preview.rows(), NameRow::OUTCOME_MEMBER, &NameRow::outcome);
  const bool asks_of_members =
      members == 1 ||
      (members > 1 &&
       IsYes(AskText(keyboard, fmt::format("{} names are members' already. Is any of "
                                           "them another person? [y/N] ",
                                           members))));
  for (const NameRow& row : preview.rows()) {
    if (row.outcome() == NameRow::OUTCOME_IN_DOUBT) choices.add_skip_rows(row.row());
    const bool is_member = row.outcome() == NameRow::OUTCOME_MEMBER;
    if (row.outcome() != NameRow::OUTCOME_NAMESAKE && !(is_member && asks_of_members)) continue;
    const auto answer = AskText(
        keyboard,
        fmt::format("Row {} has the name of {}. Is it another person, to be called {}? [y/N] ",
                    row.row(), is_member ? "a member" : "an earlier row",
                    is_member ? row.free_name() : row.name()));
    if (!answer) return Failure{.message = "Nothing was changed."};
    if (IsYes(answer))
      (*choices.mutable_row_names())[row.row()] = is_member ? row.free_name() : row.name();
    else if (!is_member)
      choices.add_skip_rows(row.row());
  }
  return choices;
}

}  // namespace

void AddNameChoiceFlags(CLI::App& app, v1::NameChoices& choices) {
  const auto add = [&](const std::string& flag, const std::string& choice, const char* type,
                       const std::string& help) {
    const auto read = [flag, choice, &choices](const std::vector<std::string>& values) {
      for (const std::string& value : values) {
        if (const auto chosen = Choose(choice, value, choices); !chosen)
          throw CLI::ValidationError(flag, chosen.error().message);
      }
    };
    app.add_option_function<std::vector<std::string>>(flag, read, help)
        ->type_name(type)
        ->allow_extra_args(false)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  };
  add("--columns", "columns", "N,N", "The list's columns that make a name, first name first");
  add("--first-row", "first", "N", "The list's first row that has a name");
  add("--skip-rows", "skip", "N,N", "Rows of the list to leave out");
  add("--row-name", "name", "N=NAME", "The name to use for a row of the list");
}

ApiResult<std::string> ReadNamesFile(const std::string& path) {
  constexpr std::streamsize kLargest = 200'000;
  std::ifstream file(path, std::ios::binary);
  std::istream& input = path == "-" ? std::cin : file;
  std::string bytes(kLargest + 1, '\0');
  input.read(bytes.data(), kLargest + 1);
  if (input.gcount() > kLargest)
    return Failure{.message = CleanLine(path) + " is over 200 kB, too large for a list of names."};
  if (!input.eof()) return Failure{.message = CleanLine(path) + " cannot be read."};
  if (input.gcount() == 0) return Failure{.message = "The list has no name in it."};
  bytes.resize(input.gcount());
  return bytes;
}

ApiResult<v1::NameChoices> ReviewNames(const ApiClient& api, v1::PreviewNamesRequest request,
                                       Keyboard& keyboard) {
  auto preview = api.Call<v1::PreviewNamesResponse>(request);
  PARLOUR_TRY(preview);
  for (std::string question = PrintPreview(*preview);;) {
    const auto answer = AskText(keyboard, question);
    if (IsYes(answer)) return Settle(*preview, keyboard);
    const std::string word = Folded(answer.value_or("").substr(0, answer.value_or("").find(' ')));
    if (word.empty() || word == "n" || word == "no")
      return Failure{.message = "Nothing was changed."};
    if (word != "columns" && word != "first" && word != "skip" && word != "name") {
      PrintLine("Type y or n, or one of: columns, first, skip, name.");
      continue;
    }
    *request.mutable_choices() = preview->choices();
    if (const auto chosen = Choose(word, CleanLine(answer.value_or("").substr(word.size())),
                                   *request.mutable_choices());
        !chosen) {
      PrintLine(chosen.error().message);
    } else if (auto changed = api.Call<v1::PreviewNamesResponse>(request)) {
      preview = std::move(changed);
      question = PrintPreview(*preview);
    } else {
      PrintLine(changed.error().message);
    }
  }
}

}  // namespace parlour::client
