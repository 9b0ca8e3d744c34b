// What a game gives the screen to draw, besides its stage.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/console/screen/drawing/block.h"
#include "client/console/screen/layout/scene.h"

namespace parlour::client::screen {

// A sign beside a name, and the word that explains it.
struct Badge {
  Span sign = {" "};
  std::string word;
};

inline Badge DoneBadge(const std::string& word) { return {{"✓", Style::kGood}, word}; }
inline Badge StoppedBadge(const std::string& word) { return {{"✗", Style::kFaint}, word}; }
inline Badge TurnBadge(const std::string& word) { return {{"▸", Style::kWarning}, word}; }

// How far a player has got in the round.
struct Progress {
  Badge badge;
  std::optional<int> tries;
};

using ProgressById = std::map<std::string, Progress>;

// A round's result, in a form that is the same for every game.
struct Revealed {
  std::string heading;
  std::string answer;  // Follows the heading, in large type if there is room.
  std::string remark;
  std::vector<std::pair<v1::Player, std::vector<Row>>> players;  // Each with cells of a table.
};

// What the line that is being typed would mean if it were sent now.
struct LinePreview {
  Row value;
  std::string fault;  // If not empty, it is shown instead, with carets under these characters.
  std::size_t fault_begin = 0;
  std::size_t fault_end = 0;
};

}  // namespace parlour::client::screen
