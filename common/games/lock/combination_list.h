// Reads a list of combinations, one a line.
#pragma once

#include <istream>
#include <vector>

#include "common/games/lock/combination.h"
#include "common/lists/puzzle_lists.h"

namespace parlour::lock {

struct ListedCombination {
  SavedLine line;
  Result<Digits> digits;
};

// From a LockConfig of the API, which may leave its size to the defaults.
template <typename Options>
Shape ShapeAskedIn(const Options& options) {
  Shape shape{.distinct = options.distinct()};
  if (options.has_digits()) shape.digits = options.digits();
  if (options.has_symbols()) shape.symbols = options.symbols();
  return shape;
}

// Passes over blank lines and comments. The list has 1 to kMostOwnPuzzles other lines, of which
// some may be bad.
Result<std::vector<ListedCombination>> ListCombinations(std::istream& file, const Shape& shape);

}  // namespace parlour::lock
