// Playing in the rooms that the server makes by itself, over the real database.
#pragma once

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "common/games/countdown/solver.h"
#include "tests/unit/server/store/durable_server.h"

namespace parlour::test {

class ArrangedRooms : public testing::Test, public DurableServer {
 protected:
  // The player answers the round in `room` exactly.
  void Solve(const std::string& name) {
    const v1::CountdownView puzzle = View(name).countdown();
    const auto solution =
        countdown::Solve({{puzzle.tiles().begin(), puzzle.tiles().end()}, puzzle.target()});
    ASSERT_TRUE(
        Move(name, "countdown { answer: '" + countdown::ToString(solution->expression) + "' }"));
  }

  std::string PuzzleSeenBy(const std::string& name) {
    const v1::CountdownView puzzle = View(name).countdown();
    return fmt::format("{} from {}", puzzle.target(), fmt::join(puzzle.tiles(), " "));
  }
};

class Tournaments : public ArrangedRooms {
 protected:
  // Zed organises it.
  void Begin(const std::string& options, const std::vector<std::string>& names,
             const std::string& config = "rounds: 1 countdown {}") {
    named = "tournament: '" +
            Ask(&TournamentService::CreateTournament, As("Zed"),
                "options { name: 'Cup' config {" + config + "} " + options + "}")
                ->tournament()
                .code() +
            "' ";
    for (const std::string& name : names)
      ASSERT_TRUE(Ask(&TournamentService::EnterTournament, As(name), named));
    ASSERT_EQ(Change("phase: TOURNAMENT_PHASE_PLAYING"), "OK");
  }

  std::string Change(const std::string& change, const std::string& by = "Zed") {
    return ReasonOf(Ask(&TournamentService::UpdateTournament, As(by), named + change));
  }

  v1::GetTournamentResponse Get(const std::string& name = "Zed", const std::string& more = "") {
    return *Ask(&TournamentService::GetTournament, As(name), named + more);
  }

  void Arrive(const std::string& name) {
    room = Get(name, "brief: true").your_room();
    room = Join(name)->room().id();
  }

  void Beat(const std::string& winner, const std::string& loser) {
    Arrive(loser);
    Arrive(winner);
    Solve(winner);
  }

  std::string Table() {
    const v1::Tournament tournament = Get().tournament();
    std::string table;
    for (const v1::Entrant& entrant : tournament.entrants())
      table += fmt::format("{}. {} {}; ", entrant.rank(), entrant.player().name(), entrant.score());
    return table;
  }

  std::string named;
};

}  // namespace parlour::test
