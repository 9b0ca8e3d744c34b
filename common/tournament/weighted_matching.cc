#include "common/tournament/weighted_matching.h"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace parlour::tournament {

std::optional<std::vector<int>> HeaviestPerfectMatching(int nodes,
                                                        const std::vector<WeightedEdge>& edges) {
  using Graph = lemon::SmartGraph;
  Graph graph;
  for (int node = 0; node < nodes; ++node) graph.addNode();
  Graph::EdgeMap<std::int64_t> weights(graph);
  for (const auto& [one, other, weight] : edges)
    weights.set(graph.addEdge(Graph::nodeFromId(one), Graph::nodeFromId(other)), weight);
  lemon::MaxWeightedPerfectMatching<Graph, Graph::EdgeMap<std::int64_t>> matching(graph, weights);
  if (!matching.run()) return std::nullopt;
  std::vector<int> partners(nodes);
  for (int node = 0; node < nodes; ++node)
    partners[node] = Graph::id(matching.mate(Graph::nodeFromId(node)));
  return partners;
}

}  // namespace parlour::tournament
