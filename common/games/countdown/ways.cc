#include "common/games/countdown/ways.h"

#include <algorithm>
#include <bit>
#include <list>
#include <map>
#include <string>
#include <unordered_map>
#include <utility>

#include "common/games/countdown/cost.h"
#include "common/games/countdown/method.h"
#include "common/games/countdown/subset_search.h"

namespace parlour::countdown {
namespace {

// The cheapest working of each method, in the order in which the methods were found.
class Methods {
 public:
  // A working with a step that does nothing is left out, since fewer tiles give the same method.
  void Add(Solution way) {
    Method method = MethodOf(way.expression);
    if (method.had_idle_step) return;
    const auto [known, added] = index_.try_emplace(std::move(method.text), ways_.size());
    if (added) {
      ways_.push_back(std::move(way));
    } else if (way.cost < ways_[known->second].cost) {
      ways_[known->second] = std::move(way);
    }
  }

  std::vector<Solution>& ways() { return ways_; }

 private:
  std::unordered_map<std::string, std::size_t> index_;
  std::vector<Solution> ways_;
};

// A method's cheapest working is made of the cheapest workings of its two sides, so each side's
// methods are listed once and cached.
class WayLister {
 public:
  explicit WayLister(const SubsetSearch& search) : search_(search) {}

  void AddWays(SubsetSearch::Part part, Methods& methods) {
    if (std::has_single_bit(part.subset) && search_.CanMake(part))
      methods.Add({.tiles_used = 1, .expression = Expression(part.value)});
    for (const SubsetSearch::LastStep& step : search_.LastSteps(part)) {
      const int cost = StepCost(step.left.value, step.op, step.right.value, part.value);
      for (const Solution& left : WaysOf(step.left)) {
        for (const Solution& right : WaysOf(step.right)) {
          methods.Add({.tiles_used = left.tiles_used + right.tiles_used,
                       .cost = left.cost + cost + right.cost,
                       .expression = Join(step, left.expression, right.expression)});
        }
      }
    }
  }

 private:
  const std::vector<Solution>& WaysOf(SubsetSearch::Part part) {
    const auto [cached, added] = cache_.try_emplace({part.subset, part.value});
    if (added) {
      Methods methods;
      AddWays(part, methods);
      cached->second = std::move(methods.ways());
    }
    return cached->second;
  }

  const SubsetSearch& search_;
  std::map<std::pair<SubsetSearch::Subset, SubsetSearch::Value>, std::vector<Solution>> cache_;
};

}  // namespace

std::vector<Solution> ListWays(const Puzzle& puzzle, const Solution& best, std::size_t enough) {
  SubsetSearch search(puzzle.tiles, puzzle.operators);
  WayLister lister(search);
  Methods methods;
  methods.Add(best);
  for (int size = 1; size <= std::ssize(puzzle.tiles); ++size) {
    search.Prepare(size);
    if (size < best.tiles_used) continue;
    for (const auto subset : search.SubsetsOf(size)) {
      if (!search.Repeats(subset)) lister.AddWays({subset, best.value}, methods);
    }
    if (methods.ways().size() >= enough) break;
  }
  std::list<Solution> ways(methods.ways().begin(), methods.ways().end());
  for (Solution& way : ways)
    std::tie(way.value, way.distance) = std::pair(best.value, best.distance);
  ways.sort([](const Solution& one, const Solution& other) {
    return std::pair(one.tiles_used, one.cost) < std::pair(other.tiles_used, other.cost);
  });
  return {ways.begin(), ways.end()};
}

}  // namespace parlour::countdown
