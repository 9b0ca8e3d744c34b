#include "server/service/tournaments/tournament_service.h"

#include "common/base/text.h"
#include "common/rating/glicko.h"
#include "server/room/commands.h"
#include "server/service/groups/group_service.h"
#include "server/service/players/organiser_key.h"
#include "server/service/rooms/room_code.h"
#include "server/service/tournaments/rules.h"
#include "server/service/tournaments/table.h"

namespace parlour {
namespace {

constexpr int kTournamentsListed = 100;

std::string TournamentCode(const std::string& typed) {
  std::string code = Folded(typed);
  std::erase_if(code, [](char letter) { return letter == ' ' || letter == '-'; });
  for (char& letter : code)
    letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  return code;
}

Refusal NotInItsGroup() {
  return Refuse(reason::kNotAMember,
                "That tournament is only for the members of its group. Sign in with your code.");
}

v1::Tournament WithoutListNames(v1::Tournament tournament, const Visibility& visibility) {
  if (tournament.options().group().empty()) visibility.HideListNames(tournament);
  return tournament;
}

template <typename Response>
Result<Response> WithTournament(Result<v1::Tournament> tournament) {
  PARLOUR_TRY(tournament);
  Response response;
  *response.mutable_tournament() = *std::move(tournament);
  return response;
}

}  // namespace

Result<v1::Tournament> TournamentService::Change(const Caller& caller,
                                                 const std::string& typed_code,
                                                 const TournamentRunner::Change& change) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const Visibility visibility = context_.VisibleTo(caller);
  const auto change_if_visible = [&](v1::Tournament& stored) {
    return visibility.MaySee(stored) ? change(stored) : NotInItsGroup();
  };
  v1::Tournament tournament;
  const auto right =
      context_.throttle.GuessRoom(caller.address(), caller.player().id(), [&]() -> Result<bool> {
        auto changed = runner_.Run(TournamentCode(typed_code), change_if_visible);
        PARLOUR_TRY(changed);
        if (*changed) tournament = **std::move(changed);
        return !tournament.code().empty();
      });
  PARLOUR_TRY(right);
  if (*right) {
    const bool organises = Organises(caller, tournament);
    return tournament::View(WithoutListNames(std::move(tournament), visibility),
                            caller.player().id(), organises);
  }
  return Refuse(reason::kTournamentNotFound,
                "There is no tournament {}. Check the code with its organiser.",
                Excerpt(typed_code));
}

bool TournamentService::Organises(const Caller& caller, const v1::Tournament& tournament) const {
  const std::string& group = tournament.options().group();
  return group.empty() ? caller.player().id() == tournament.organiser().id()
                       : context_.VisibleTo(caller).Runs(group);
}

Result<v1::CreateTournamentResponse> TournamentService::CreateTournament(
    const Caller& caller, const v1::CreateTournamentRequest& request) {
  constexpr int kMostUnfinished = 20;
  auto options = tournament::ResolveOptions(request.options());
  PARLOUR_TRY(options);
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  if (!options->group().empty())
    PARLOUR_TRY(CheckRunsGroup(context_.VisibleTo(caller), options->group()));
  const auto others =
      context_.stores.tournaments->ListFor(caller.player().id(), std::numeric_limits<int>::max());
  PARLOUR_TRY(others);
  const auto is_open = [&](const v1::Tournament& other) {
    return other.organiser().id() == caller.player().id() &&
           other.phase() != v1::TOURNAMENT_PHASE_FINISHED;
  };
  if (std::ranges::count_if(*others, is_open) >= kMostUnfinished)
    return Refuse(reason::kTooLong, "A player may run {} tournaments at once. Finish one first.",
                  kMostUnfinished);

  v1::Tournament tournament;
  *tournament.mutable_options() = *std::move(options);
  *tournament.mutable_organiser() = caller.player();
  tournament.set_phase(v1::TOURNAMENT_PHASE_ENTERING);
  Random& random = context_.rooms.random;
  const std::string id = IdForRequest(caller.player().id(), request.request_id(), random);
  for (std::string code; code.empty(); tournament.set_code(code)) {
    // 0 and 1 look like letters, and 69 and 88 are not for a projector.
    tournament.set_code(
        fmt::format("{}{}{}", RandomRoomCode(random), random.Between(2, 5), random.Between(2, 9)));
    const auto added =
        context_.stores.tournaments->Add(id, tournament, context_.rooms.clock.UnixTime());
    PARLOUR_TRY(added);
    code = *added;
  }
  tournament.set_may_organise(true);
  auto response = WithTournament<v1::CreateTournamentResponse>(tournament);
  PARLOUR_TRY(AddOrganiserKey(context_, caller, *response));
  return response;
}

Result<v1::EnterTournamentResponse> TournamentService::EnterTournament(
    const Caller& caller, const v1::EnterTournamentRequest& request) {
  return WithTournament<v1::EnterTournamentResponse>(
      Change(caller, request.tournament(), [&](v1::Tournament& tournament) -> Result<> {
        const std::string& group = tournament.options().group();
        const Visibility visibility = context_.VisibleTo(caller);
        if (visibility.Runs(group))
          return Refuse(reason::kNotAMember, "Only the group's members can enter its tournament.");
        const v1::Player player = context_.rooms.rosters.NamedFor(caller.player(), group, false);
        if (tournament::IndexOf(tournament, player.id()) < 0)
          PARLOUR_TRY(
              tournament::CheckNameIsFree(WithoutListNames(tournament, visibility), player));
        return tournament::Enter(tournament, player);
      }));
}

Result<v1::GetTournamentResponse> TournamentService::GetTournament(
    const Caller& caller, const v1::GetTournamentRequest& request) {
  const std::string& player = caller.player().id();
  auto shown = request.brief() ? runner_.Cached(TournamentCode(request.tournament())) : nullptr;
  if (const int own = shown ? tournament::IndexOf(*shown, player) : -1;
      own < 0 || shown->entrants(own).absent() || !context_.VisibleTo(caller).MaySee(*shown)) {
    auto view = Change(caller, request.tournament(), [&](v1::Tournament& tournament) {
      if (const int index = tournament::IndexOf(tournament, player); index >= 0)
        tournament.mutable_entrants(index)->set_absent(false);
      return Ok{};
    });
    PARLOUR_TRY(view);
    shown = std::make_shared<const v1::Tournament>(*std::move(view));
  }
  v1::GetTournamentResponse response;
  response.set_your_room(RoomOf(*shown, player));
  response.mutable_tournament()->set_code(shown->code());
  response.mutable_tournament()->set_phase(shown->phase());
  if (request.brief()) return response;
  *response.mutable_tournament() = *shown;
  if (request.csv()) response.set_csv(tournament::AsCsv(*shown));
  return response;
}

Result<v1::ListTournamentsResponse> TournamentService::ListTournaments(
    const Caller& caller, const v1::ListTournamentsRequest& /*request*/) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const auto listed =
      context_.stores.tournaments->ListFor(caller.player().id(), kTournamentsListed);
  PARLOUR_TRY(listed);
  v1::ListTournamentsResponse response;
  const Visibility visibility = context_.VisibleTo(caller);
  for (const v1::Tournament& tournament : *listed) {
    if (!visibility.MaySee(tournament)) continue;
    (*response.add_tournaments() = WithoutListNames(tournament, visibility))
        .set_may_organise(Organises(caller, tournament));
  }
  return response;
}

Result<v1::UpdateTournamentResponse> TournamentService::UpdateTournament(
    const Caller& caller, const v1::UpdateTournamentRequest& request) {
  return WithTournament<v1::UpdateTournamentResponse>(
      Change(caller, request.tournament(), [&](v1::Tournament& tournament) -> Result<> {
        // Entrants are named as the caller sees them.
        const v1::Tournament seen = WithoutListNames(tournament, context_.VisibleTo(caller));
        const auto leaver = tournament::FindEntrant(seen, request.withdraw());
        const bool oneself = request.has_withdraw() && leaver &&
                             *leaver == tournament::IndexOf(tournament, caller.player().id());
        if (!oneself && !Organises(caller, tournament))
          return Refuse(reason::kNotOrganiser, "Only the tournament's organiser, {}, can do that.",
                        seen.organiser().name());
        if (request.has_correct()) {
          const auto entrant = tournament::FindEntrant(seen, request.correct().player());
          return entrant ? tournament::Correct(tournament, *entrant, request.correct())
                         : entrant.error();
        }
        if (oneself) LeaveMatch(tournament, caller.player());
        if (request.has_withdraw())
          return leaver ? tournament::Withdraw(tournament, *leaver) : leaver.error();
        const auto ratings = RatingsOfEntrants(tournament);
        PARLOUR_TRY(ratings);
        return tournament::SetPhase(tournament, request.phase(), *ratings);
      }));
}

void TournamentService::LeaveMatch(const v1::Tournament& tournament,
                                   const v1::Player& player) const {
  const auto room =
      context_.rooms.directory.Find(RoomOf(tournament, player.id()), player.id()).room;
  if (!room) return;
  room->Act(
      player, {},
      [&](const room::State& state, Time /*now*/) { return room::Leave(state, player); },
      [](const auto& /*outcome*/) {});
}

Result<std::vector<double>> TournamentService::RatingsOfEntrants(
    const v1::Tournament& tournament) const {
  std::vector<double> values;
  for (const v1::Entrant& entrant : tournament.entrants()) {
    const auto ratings = context_.stores.accounts->RatingsOf(entrant.player().id());
    PARLOUR_TRY(ratings);
    const auto found =
        ratings->find(v1::Game_Name(static_cast<int>(tournament.options().config().game_case())));
    values.push_back(found == ratings->end() ? rating::Rating().value : found->second.rating());
  }
  return values;
}

std::string TournamentService::RoomOf(const v1::Tournament& tournament,
                                      const std::string& player) const {
  if (tournament.rounds().empty()) return "";
  const int own = tournament::IndexOf(tournament, player);
  for (const v1::Pairing& pairing : tournament.rounds().rbegin()->pairings()) {
    if (pairing.result() != v1::PAIRING_RESULT_UNSPECIFIED ||
        std::ranges::count(pairing.sides(), own, &v1::Pairing::Side::entrant) == 0)
      continue;
    if (const auto room = context_.rooms.directory.Find(pairing.room_id(), "").room)
      return room->Read([&](const room::State& state) {
        return state.closed() || state.SeatOf(player) == nullptr ? "" : state.code;
      });
  }
  return "";
}

}  // namespace parlour
