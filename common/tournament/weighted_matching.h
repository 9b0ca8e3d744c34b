// Maximum-weight matching in a general graph, by the LEMON library.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace parlour::tournament {

struct WeightedEdge {
  int one = 0;
  int other = 0;
  std::int64_t weight = 0;
};

// Returns each node's partner, or nothing if there is no way to give every node one.
std::optional<std::vector<int>> HeaviestPerfectMatching(int nodes,
                                                        const std::vector<WeightedEdge>& edges);

}  // namespace parlour::tournament
