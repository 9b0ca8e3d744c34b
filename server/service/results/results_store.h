// The interface for reading ratings and finished matches.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "common/result/result.h"
#include "parlour/store/v1/record.pb.h"
#include "parlour/v1/rating_service.pb.h"

namespace parlour {

// A position in a game's ratings, for paging. Ids break ties. The default is before the first.
struct RatingCursor {
  double rating = std::numeric_limits<double>::infinity();
  std::string player;
};

// Matches are numbered in the order in which they were committed.
struct MatchRange {
  std::int64_t before = std::numeric_limits<std::int64_t>::max();
  int limit = 0;
};

// Latest first. It may hold fewer than were asked for, even if more follow.
struct MatchPage {
  std::vector<v1::Match> matches;
  std::int64_t next_before = 0;  // 0 on the last page.
};

inline constexpr int kMarksInAPage = 2'000;

// Oldest first. The marks hold only data, and room::WordMarks writes their English.
struct MarkPage {
  std::vector<v1::Mark> marks;
  std::int64_t next_after = 0;  // 0 on the last page.
};

struct OwnedMarks {
  store::v1::MarkOwner owner;
  std::string player;                    // Empty for every player.
  v1::Game game = v1::GAME_UNSPECIFIED;  // Unspecified for every game.
  int limit = std::numeric_limits<int>::max();
};

// A page of ratings. Only those of `group`'s members are read or, without a group, those of the
// viewer's groups and of players in none. So other classes add nothing to the cost.
struct RatingRange {
  v1::Game game = v1::GAME_UNSPECIFIED;
  std::string viewer;
  std::string group;
  RatingCursor below;
  int limit = 0;
};

using PlayerFilter = std::function<bool(const v1::Player&)>;

// Safe to call from any thread.
class ResultsStore {
 public:
  virtual ~ResultsStore() = default;

  // An owner's latest marks, oldest first. The marks of banned players are left out.
  virtual Result<std::vector<v1::Mark>> LatestMarks(const OwnedMarks& wanted) = 0;
  // The marks of a match, with each player named as in the room's matches.
  virtual Result<MarkPage> MarksOfMatch(const std::string& room, int match, std::int64_t after,
                                        int limit) = 0;

  // The ratings of the players that `wanted` accepts, best first.
  virtual Result<std::vector<v1::Rating>> Ratings(const RatingRange& range,
                                                  const PlayerFilter& wanted) = 0;
  // Each player in a match has the name that they have now, unless the room gave them one.

  virtual Result<MatchPage> MatchesIn(const std::string& room, MatchRange range) = 0;

  // Leaves out those in private rooms, unless the viewer played in them.
  virtual Result<MatchPage> MatchesOf(const std::string& player, const std::string& viewer,
                                      MatchRange range) = 0;

  virtual Result<MatchPage> MatchesHostedBy(const std::string& player, MatchRange range) = 0;

  // The id of the last room that finished a match under this code, or an empty string.
  virtual Result<std::string> LastRoomWithCode(const std::string& code) = 0;
};

}  // namespace parlour
