#include "server/service/puzzles/combinations.h"

#include <set>
#include <sstream>

#include "common/games/lock/combination_list.h"
#include "common/games/lock/strategy.h"
#include "common/text/text.h"
#include "server/service/failure.h"

namespace parlour {

Result<v1::DealPuzzlesResponse> DealCombinations(const v1::LockConfig& options, int count,
                                                 Random& random) {
  const lock::Shape shape = lock::ShapeAskedIn(options);
  PARLOUR_TRY(lock::CheckShape(shape));
  if (count < 1 || count > kMostOwnPuzzles) {
    return Refuse(reason::kBadRequest, "The count is from 1 to {most}, not {count}.",
                  "most"_a = kMostOwnPuzzles, "count"_a = count, "detail"_a = "count_range");
  }
  v1::DealPuzzlesResponse response;
  std::set<lock::Digits> dealt;
  while (response.combinations_size() < count) {
    if (static_cast<double>(dealt.size()) == lock::CountCodes(shape)) dealt.clear();
    const auto [digits, is_new] = dealt.insert(lock::RandomCombination(shape, random));
    if (is_new)
      response.add_combinations()->mutable_digits()->Assign(digits->begin(), digits->end());
  }
  return response;
}

Result<v1::ReadPuzzlesResponse> ReadCombinations(const v1::ReadPuzzlesRequest& request) {
  std::istringstream file(request.file());
  const auto lines = lock::ListCombinations(file, lock::ShapeAskedIn(request.lock()));
  PARLOUR_TRY(lines);
  v1::ReadPuzzlesResponse response;
  for (const auto& [line, digits] : *lines) {
    if (!digits && !request.preview()) return OnLine(line, digits.error());
    v1::ReadPuzzlesResponse::Line shown;
    shown.set_line(static_cast<int>(line.number));
    shown.set_text(Excerpt(line.text));
    if (digits) {
      shown.mutable_combination()->mutable_digits()->Assign(digits->begin(), digits->end());
      *response.add_combinations() = shown.combination();
    } else {
      *shown.mutable_problem() = AsFailure(digits.error());
    }
    if (request.preview()) *response.add_lines() = shown;
  }
  return response;
}

}  // namespace parlour
