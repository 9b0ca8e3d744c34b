#include "server/room/teams.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "common/options/tables.h"
#include "server/room/marks.h"

namespace parlour::room {

std::string_view TeamName(int number) {
  constexpr std::array<std::string_view, options::kMostTeams> kNames{
      "Red", "Blue", "Green", "Yellow", "Purple", "Orange", "Pink", "Grey"};
  return kNames.at(number - 1);
}

Record TeamRecord(const v1::Player& player, int team) {
  Record record = RecordBy(player);
  record.mutable_event()->mutable_team_set()->set_team(team);
  return record;
}

Records PlaceInTeam(const State& state, Random& random) {
  if (state.config.teams() == 0) return {};
  PlayerList unplaced;
  for (const Seat& seat : state.seats) {
    if (seat.team == 0) unplaced.push_back(seat.player);
  }
  if (unplaced.empty()) return {};
  std::map<std::ptrdiff_t, std::vector<int>> teams_by_size;
  for (int team = 1; team <= state.config.teams(); ++team)
    teams_by_size[std::ranges::count(state.seats, team, &Seat::team)].push_back(team);
  const int team = random.Pick(teams_by_size.begin()->second);
  return Only(TeamRecord(random.Pick(unplaced), team));
}

Records ShuffleTeams(const State& state, Random& random) {
  std::vector<Seat> seats = state.seats;
  random.Shuffle(seats);
  Records records;
  for (const Seat& seat : seats)
    records.push_back(
        TeamRecord(seat.player, (static_cast<int>(records.size()) % state.config.teams()) + 1));
  return records;
}

void AddTeamPoints(State& state, const v1::RoundResult& result) {
  if (state.config.teams() == 0) return;
  struct Sum {
    double points = 0;
    int players = 0;
  };
  std::map<int, Sum> sums;
  for (const v1::Mark& mark : MarksOf(state.round.started, result)) {
    const Seat* seat = state.SeatOf(mark.player().id());
    // Somebody who has been away does not pull their team down.
    if (seat == nullptr || (!mark.answered() && seat->presence == v1::PRESENCE_AWAY)) continue;
    sums[seat->team].points += mark.points();
    ++sums[seat->team].players;
  }
  for (const auto& [team, sum] : sums) state.match.team_points[team] += sum.points / sum.players;
}

std::vector<v1::Team> TeamStandings(const State& state) {
  std::vector<v1::Team> teams;
  for (int number = 1; number <= state.config.teams(); ++number) {
    v1::Team& team = teams.emplace_back();
    team.set_number(number);
    team.set_name(std::string(TeamName(number)));
    // Rounded, so that totals which look equal are equal.
    if (const auto points = state.match.team_points.find(number);
        points != state.match.team_points.end())
      team.set_points(std::round(points->second * 10) / 10);
  }
  std::ranges::sort(teams, {},
                    [](const v1::Team& team) { return std::pair(-team.points(), team.number()); });
  return teams;
}

}  // namespace parlour::room
