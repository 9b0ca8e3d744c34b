#include "server/service/tournaments/rules.h"

#include <algorithm>
#include <numeric>

#include "common/base/digest.h"
#include "common/base/look_alike.h"
#include "common/base/text.h"
#include "server/games/catalogue.h"
#include "server/games/options.h"
#include "server/room/config.h"
#include "server/service/rooms/new_room.h"

namespace parlour::tournament {
namespace {

bool IsKnockout(const v1::Tournament& tournament) {
  return tournament.options().format() == v1::TOURNAMENT_FORMAT_KNOCKOUT;
}

v1::PairingResult Comparing(std::strong_ordering first_to_second) {
  if (std::is_eq(first_to_second)) return v1::PAIRING_RESULT_DRAW;
  return std::is_gt(first_to_second) ? v1::PAIRING_RESULT_FIRST_WON : v1::PAIRING_RESULT_SECOND_WON;
}

// A knockout needs a winner even if neither side came.
void SetResult(const v1::Tournament& tournament, v1::Pairing& pairing, v1::PairingResult result) {
  const auto merit = [&](const v1::Pairing::Side& side) {
    return std::tuple(!tournament.entrants(side.entrant()).withdrawn(), side.timed_rounds(),
                      -side.time_ms(), -side.entrant());
  };
  const bool undecided =
      result == v1::PAIRING_RESULT_DRAW || result == v1::PAIRING_RESULT_BOTH_LOST;
  pairing.set_result(undecided && IsKnockout(tournament)
                         ? Comparing(merit(pairing.sides(0)) <=> merit(pairing.sides(1)))
                         : result);
}

void SetWalkover(const v1::Tournament& tournament, v1::Pairing& pairing, bool first_came,
                 bool second_came) {
  pairing.set_walkover(true);
  const auto by_presence =
      Comparing(static_cast<int>(first_came) <=> static_cast<int>(second_came));
  SetResult(tournament, pairing,
            first_came || second_came ? by_presence : v1::PAIRING_RESULT_BOTH_LOST);
}

void AddRound(v1::Tournament& tournament, const Round& round, Random& random) {
  const auto expected = [&](int index) {
    return !tournament.entrants(index).withdrawn() && !tournament.entrants(index).absent();
  };
  v1::TournamentRound& added = *tournament.add_rounds();
  for (const Pair& pair : round) {
    v1::Pairing& pairing = *added.add_pairings();
    pairing.add_sides()->set_entrant(pair.first);
    pairing.set_result(static_cast<v1::PairingResult>(pair.outcome));
    if (pair.second == kBye) continue;
    pairing.add_sides()->set_entrant(pair.second);
    if (expected(pair.first) && expected(pair.second)) {
      pairing.set_room_id(ToHex(random.Bytes(kRoomIdBytes)));
    } else {
      SetWalkover(tournament, pairing, expected(pair.first), expected(pair.second));
    }
  }
}

// Null if the entrant has a bye, or is not in the round.
v1::Pairing* MatchOf(v1::TournamentRound& round, int entrant) {
  for (v1::Pairing& pairing : *round.mutable_pairings()) {
    if (pairing.sides_size() == 2 &&
        std::ranges::count(pairing.sides(), entrant, &v1::Pairing::Side::entrant) > 0)
      return &pairing;
  }
  return nullptr;
}

void AddFigures(v1::Pairing::Side& side, const v1::Mark& mark) {
  if (mark.has_attempts()) {
    side.set_attempts(side.attempts() + mark.attempts());
    side.set_attempt_rounds(side.attempt_rounds() + 1);
  }
  if (mark.has_time_ms()) {
    side.set_time_ms(side.time_ms() + mark.time_ms());
    side.set_timed_rounds(side.timed_rounds() + 1);
  }
}

Refusal Finished() { return Refuse(reason::kTournamentPhase, "That tournament is over."); }

}  // namespace

Result<v1::TournamentOptions> ResolveOptions(v1::TournamentOptions options) {
  constexpr std::size_t kLongestName = 60;
  options.set_name(CleanLine(options.name()));
  if (const std::size_t length = CountCharacters(options.name());
      length == 0 || length > kLongestName)
    return Refuse(reason::kBadName, "A tournament's name has 1 to {} characters, and that has {}.",
                  kLongestName, length);
  PARLOUR_TRY(ResolveEnums(options));
  PARLOUR_TRY(
      ResolveNumbers(options, {{"wait_seconds", 120, 1, 3'600}, {"break_seconds", 15, 0, 3'600}}));
  if (options.has_swiss_rounds())
    PARLOUR_TRY(ResolveNumbers(options, {{"swiss_rounds", 1, 1, kMostEntrants / 2}}));
  options.mutable_config()->set_seats(2);
  const auto config = room::ResolveConfig(options.config());
  PARLOUR_TRY(config);
  if (!config->clocks() || config->has_hidden() || config->has_teams() || config->wait_for_host()) {
    return Refuse(reason::kBadConfig,
                  "A tournament's matches need clocks, and have no seed, own puzzles, teams or "
                  "wait for a host.");
  }
  if (!FindGame(config->game_case())->start(*config)->Rated()) {
    return Refuse(reason::kBadConfig,
                  "A tournament needs a mode that is rated. Magic lists, practice and secrets that "
                  "a host sets are not. For numbers, choose the mode higher-lower.");
  }
  *options.mutable_config() = *config;
  options.DiscardUnknownFields();
  return options;
}

Draw DrawOf(const v1::Tournament& tournament) {
  Draw draw{.format = static_cast<Format>(tournament.options().format()),
            .entrants = tournament.entrants_size(),
            .swiss_rounds = tournament.options().swiss_rounds()};
  for (const v1::TournamentRound& round : tournament.rounds()) {
    Round& pairs = draw.rounds.emplace_back();
    for (const v1::Pairing& pairing : round.pairings())
      pairs.push_back({pairing.sides(0).entrant(),
                       pairing.sides_size() == 2 ? pairing.sides(1).entrant() : kBye,
                       static_cast<Outcome>(pairing.result())});
  }
  for (int at = 0; at < draw.entrants; ++at) {
    if (tournament.entrants(at).withdrawn()) draw.withdrawn.insert(at);
  }
  return draw;
}

bool IsOver(const v1::TournamentRound& round) {
  return std::ranges::count(round.pairings(), v1::PAIRING_RESULT_UNSPECIFIED,
                            &v1::Pairing::result) == 0;
}

int IndexOf(const v1::Tournament& tournament, const std::string& player_id) {
  for (int at = 0; at < tournament.entrants_size(); ++at) {
    if (tournament.entrants(at).player().id() == player_id) return at;
  }
  return -1;
}

Result<> Enter(v1::Tournament& tournament, const v1::Player& player) {
  if (IndexOf(tournament, player.id()) >= 0) return Ok{};
  if (tournament.phase() != v1::TOURNAMENT_PHASE_ENTERING)
    return Refuse(reason::kTournamentPhase,
                  "That tournament has started, so it takes no more entrants.");
  if (tournament.entrants_size() == kMostEntrants)
    return Refuse(reason::kRoomFull, "That tournament already has {} entrants.", kMostEntrants);
  *tournament.add_entrants()->mutable_player() = player;
  return Ok{};
}

Result<> CheckNameIsFree(const v1::Tournament& tournament, const v1::Player& player) {
  if (!tournament.options().group().empty()) return Ok{};
  const NameLook look(player.name());
  for (const v1::Entrant& other : tournament.entrants()) {
    if (other.player().id() == player.id() || !look.Resembles(NameLook(other.player().name())))
      continue;
    return Refuse(reason::kNameTaken, "An entrant of {} is already called {}. Choose another name.",
                  tournament.options().name(), other.player().name());
  }
  return Ok{};
}

Result<> SetPhase(v1::Tournament& tournament, v1::TournamentPhase phase,
                  std::span<const double> ratings) {
  if (phase < v1::TOURNAMENT_PHASE_PLAYING || phase > v1::TOURNAMENT_PHASE_FINISHED)
    return Refuse(reason::kBadRequest, "A tournament can be set to playing, paused or finished.");
  if (tournament.phase() == phase) return Ok{};
  if (tournament.phase() == v1::TOURNAMENT_PHASE_FINISHED) return Finished();
  if (tournament.phase() == v1::TOURNAMENT_PHASE_ENTERING &&
      phase != v1::TOURNAMENT_PHASE_FINISHED) {
    if (phase == v1::TOURNAMENT_PHASE_PAUSED)
      return Refuse(reason::kTournamentPhase, "That tournament has not started.");
    if (tournament.entrants_size() < 2)
      return Refuse(reason::kNobodySeated, "A tournament needs two entrants or more.");
    std::vector<int> order(ratings.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int index) { return std::pair(-ratings[index], index); });
    const auto entered = std::move(*tournament.mutable_entrants());
    tournament.clear_entrants();
    for (const int index : order) *tournament.add_entrants() = entered[index];
  }
  tournament.set_phase(phase);
  tournament.clear_next_round_unix_time_ms();
  return Ok{};
}

Result<int> FindEntrant(const v1::Tournament& tournament, const std::string& id_or_name) {
  if (const int index = IndexOf(tournament, id_or_name); index >= 0) return index;
  for (int at = 0; at < tournament.entrants_size(); ++at) {
    if (Folded(tournament.entrants(at).player().name()) == Folded(id_or_name)) return at;
  }
  return Refuse(reason::kPlayerNotFound, "No entrant is called {}.", Excerpt(id_or_name));
}

Result<> Withdraw(v1::Tournament& tournament, int entrant) {
  if (tournament.phase() == v1::TOURNAMENT_PHASE_FINISHED) return Finished();
  if (tournament.phase() == v1::TOURNAMENT_PHASE_ENTERING) {
    tournament.mutable_entrants()->DeleteSubrange(entrant, 1);
    return Ok{};
  }
  tournament.mutable_entrants(entrant)->set_withdrawn(true);
  v1::Pairing* match = MatchOf(*tournament.mutable_rounds()->rbegin(), entrant);
  if (match != nullptr && match->result() == v1::PAIRING_RESULT_UNSPECIFIED)
    SetWalkover(tournament, *match, match->sides(0).entrant() != entrant,
                match->sides(1).entrant() != entrant);
  return Ok{};
}

Result<> Correct(v1::Tournament& tournament, int entrant,
                 const v1::UpdateTournamentRequest::Correction& correction) {
  const bool paired = correction.round() >= 1 && correction.round() <= tournament.rounds_size();
  v1::Pairing* match =
      paired ? MatchOf(*tournament.mutable_rounds(correction.round() - 1), entrant) : nullptr;
  if (match == nullptr)
    return Refuse(reason::kNoMatch, "They have no match in round {}.", correction.round());
  const bool won = correction.result() == v1::PAIRING_RESULT_FIRST_WON;
  const bool decisive = won || correction.result() == v1::PAIRING_RESULT_SECOND_WON;
  if (!decisive &&
      (IsKnockout(tournament) || correction.result() == v1::PAIRING_RESULT_UNSPECIFIED ||
       !v1::PairingResult_IsValid(correction.result())))
    return Refuse(reason::kBadRequest, "A correction needs a result, and in a knockout a winner.");
  if (IsKnockout(tournament) && correction.round() < tournament.rounds_size())
    return Refuse(reason::kTournamentPhase,
                  "The next round of the knockout has been paired, so that result stands.");
  match->set_result(correction.result());
  if (decisive)
    match->set_result(won == (match->sides(0).entrant() == entrant)
                          ? v1::PAIRING_RESULT_FIRST_WON
                          : v1::PAIRING_RESULT_SECOND_WON);
  match->set_corrected(true);
  match->set_walkover(false);
  return Ok{};
}

void RecordResult(v1::Tournament& tournament, v1::Pairing& pairing, const room::State& room,
                  std::span<const v1::Mark> marks) {
  std::vector<bool> stayed;
  for (v1::Pairing::Side& side : *pairing.mutable_sides()) {
    v1::Entrant& entrant = *tournament.mutable_entrants(side.entrant());
    const std::string& id = entrant.player().id();
    const room::Seat* seat = room.SeatOf(id);
    // Before the match, somebody whose opponent has left need not have come.
    const bool never_came =
        room.match.number == 0 && room.seats.size() == 2 && seat->presence != v1::PRESENCE_HERE;
    entrant.set_absent(never_came || (room.match.number > 0 && seat != nullptr &&
                                      seat->presence == v1::PRESENCE_AWAY));
    stayed.push_back(seat != nullptr && !entrant.absent());
    side.set_points(room.ScoreOf(id));
    for (const v1::Mark& mark : marks) {
      if (mark.player().id() == id) AddFigures(side, mark);
    }
  }
  if (stayed[0] && stayed[1]) {
    SetResult(tournament, pairing,
              Comparing(pairing.sides(0).points() <=> pairing.sides(1).points()));
  } else {
    SetWalkover(tournament, pairing, stayed[0], stayed[1]);
  }
  if (room.match.number == 0) pairing.clear_room_id();
}

void Advance(v1::Tournament& tournament, Time unix_time, Random& random) {
  while (tournament.phase() == v1::TOURNAMENT_PHASE_PLAYING &&
         (tournament.rounds().empty() || IsOver(*tournament.rounds().rbegin()))) {
    const auto next = NextRound(DrawOf(tournament));
    if (next && !tournament.rounds().empty()) {
      const Time rest = std::chrono::seconds(tournament.options().break_seconds());
      if (tournament.next_round_unix_time_ms() == 0)
        tournament.set_next_round_unix_time_ms((unix_time + rest).count());
      if (unix_time.count() < tournament.next_round_unix_time_ms()) return;
    }
    tournament.clear_next_round_unix_time_ms();
    next ? AddRound(tournament, *next, random)
         : tournament.set_phase(v1::TOURNAMENT_PHASE_FINISHED);
  }
}

}  // namespace parlour::tournament
