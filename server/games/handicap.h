// The extra attempts and time that some players of a round have.
#pragma once

#include <string>
#include <vector>

#include "server/games/game.h"

namespace parlour {

const v1::Handicap& HandicapOf(const v1::Event::RoundStarted& round, const std::string& player_id);

Deadline WithExtraTime(Deadline usual, const v1::Event::RoundStarted& round,
                       const std::string& player_id);

// The deadlines of a wait in which several players act at once.
class SharedWait {
 public:
  // `list_busy` gives the players who have not finished. It is called only if the round has
  // handicaps.
  template <typename ListBusy>
  SharedWait(Deadline usual, const v1::Event::RoundStarted& round, const ListBusy& list_busy)
      : usual_(usual) {
    if (!usual || round.handicapped().empty()) return;
    for (const v1::Player& player : list_busy())
      busy_.push_back({player, *WithExtraTime(usual, round, player.id())});
  }

  // The first deadline of any busy player.
  Deadline Next() const;

  // A busy player's own deadline, and for anybody else the next.
  Deadline For(const std::string& player_id) const;

  // Whether time is up for all.
  bool Over(Time now) const;

  // Those whose time is up. Ask only while the wait is not over.
  PlayerList Late(Time now) const;

 private:
  struct Busy {
    v1::Player player;
    Time deadline;
  };

  Deadline usual_;
  std::vector<Busy> busy_;
};

}  // namespace parlour
