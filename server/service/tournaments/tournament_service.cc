#include "server/service/tournaments/tournament_service.h"

#include "common/rating/glicko.h"
#include "common/text/text.h"
#include "server/service/groups/group_service.h"
#include "server/service/players/organiser_key.h"
#include "server/service/rooms/room_code.h"
#include "server/service/tournaments/options.h"
#include "server/service/tournaments/rules.h"
#include "server/service/tournaments/table.h"

namespace parlour {
namespace {

constexpr int kTournamentsListed = 100;
constexpr Time kLongestWatch = std::chrono::seconds(5);

std::string TournamentCode(const std::string& typed) {
  std::string code = Folded(typed);
  std::erase_if(code, [](char letter) { return letter == ' ' || letter == '-'; });
  for (char& letter : code)
    letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  return code;
}

Refusal NotInItsGroup() {
  return Refuse(
      reason::kNotAMember,
      "That tournament is only for the members of its group. Sign in with your passcode.");
}

Refusal NoSuchTournament(const std::string& typed_code) {
  return Refuse(reason::kTournamentNotFound,
                "There is no tournament {tournament}. Check the code with its organiser.",
                "tournament"_a = Excerpt(typed_code));
}

// It leaves out the rounds.
v1::Tournament WithoutListNames(const v1::Tournament& tournament, const Visibility& visibility) {
  v1::Tournament seen;
  *seen.mutable_options() = tournament.options();
  *seen.mutable_organiser() = tournament.organiser();
  *seen.mutable_entrants() = tournament.entrants();
  if (tournament.options().group().empty()) visibility.HideListNames(seen);
  return seen;
}

// It visits only the players, since a search of every pairing would be slow.
void HideListNames(const Visibility& visibility, v1::Tournament& tournament) {
  if (!tournament.options().group().empty()) return;
  visibility.HideListName(*tournament.mutable_organiser());
  for (v1::Entrant& entrant : *tournament.mutable_entrants())
    visibility.HideListName(*entrant.mutable_player());
}

template <typename Response>
Result<Response> WithTournament(Result<v1::Tournament> tournament) {
  PARLOUR_TRY(tournament);
  Response response;
  *response.mutable_tournament() = *std::move(tournament);
  return response;
}

}  // namespace

Result<TournamentRunner::Snapshot> TournamentService::Find(const Caller& caller,
                                                           const std::string& typed_code,
                                                           std::int64_t known_revision) {
  const std::string code = TournamentCode(typed_code);
  const std::string& player = caller.player().id();
  Snapshot snapshot = runner_.Cached(code);
  const bool knows_it =
      snapshot && (snapshot->HasHad(known_revision) || Organises(caller, snapshot->head()) ||
                   tournament::IndexOf(snapshot->head(), player) >= 0);
  if (!knows_it) {
    PARLOUR_TRY(context_.stores.CheckUsable(caller));
    const auto right = context_.throttle.GuessRoom(caller.address(), player, [&]() -> Result<bool> {
      const auto loaded = snapshot ? snapshot : runner_.Run(code);
      PARLOUR_TRY(loaded);
      snapshot = *loaded;
      return snapshot != nullptr;
    });
    PARLOUR_TRY(right);
    if (!*right) return NoSuchTournament(typed_code);
  }
  if (!context_.VisibleTo(caller).MaySee(snapshot->head())) return NotInItsGroup();
  return snapshot;
}

Result<TournamentRunner::Snapshot> TournamentService::Attend(const Caller& caller,
                                                             const std::string& typed_code,
                                                             std::int64_t known_revision) {
  auto found = Find(caller, typed_code, known_revision);
  PARLOUR_TRY(found);
  const v1::Tournament& head = (*found)->head();
  const int own = tournament::IndexOf(head, caller.player().id());
  if (own < 0 || head.entrants(own).withdrawn() || head.phase() == v1::TOURNAMENT_PHASE_FINISHED)
    return found;
  const v1::Pairing* match = (*found)->MatchOf(own);
  const bool has_walkover = match != nullptr && tournament::AwaitsWalkover(*match) &&
                            !match->sides(match->sides(0).entrant() == own ? 0 : 1).forfeited();
  if (!head.entrants(own).absent() && !has_walkover) return found;
  PARLOUR_TRY(CheckMayBlock(caller));
  auto after = runner_.Run(head.code(), [&](StoredTournament& stored) {
    tournament::NoteArrival(stored.tournament, own);
    return Ok{};
  });
  if (after && !*after) return NoSuchTournament(typed_code);
  return after;
}

Result<v1::Tournament> TournamentService::Change(const Caller& caller,
                                                 const std::string& typed_code,
                                                 const TournamentRunner::Change& change) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const auto found = Find(caller, typed_code);
  PARLOUR_TRY(found);
  const auto changed = runner_.Run((*found)->head().code(), change);
  PARLOUR_TRY(changed);
  if (!*changed) return NoSuchTournament(typed_code);
  return ViewFor(caller, **changed);
}

v1::Tournament TournamentService::ViewFor(const Caller& caller,
                                          const tournament::Snapshot& snapshot) const {
  v1::Tournament view = snapshot.Whole(caller.player().id(), Organises(caller, snapshot.head()));
  HideListNames(context_.VisibleTo(caller), view);
  return view;
}

bool TournamentService::Organises(const Caller& caller, const v1::Tournament& tournament) const {
  const std::string& group = tournament.options().group();
  return group.empty() ? caller.player().id() == tournament.organiser().id()
                       : context_.VisibleTo(caller).Runs(group);
}

Result<v1::CreateTournamentResponse> TournamentService::CreateTournament(
    const Caller& caller, const v1::CreateTournamentRequest& request) {
  constexpr int kMostUnfinished = 20;
  const auto resolved = tournament::ResolveOptions(request.options());
  PARLOUR_TRY(resolved);
  const v1::TournamentOptions& options = resolved->options;
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  if (!options.group().empty())
    PARLOUR_TRY(CheckRunsGroup(context_.VisibleTo(caller), options.group()));
  const auto others =
      context_.stores.tournaments->ListFor(caller.player().id(), std::numeric_limits<int>::max());
  PARLOUR_TRY(others);
  const auto is_open = [&](const v1::Tournament& other) {
    return other.organiser().id() == caller.player().id() &&
           other.phase() != v1::TOURNAMENT_PHASE_FINISHED;
  };
  if (std::ranges::count_if(*others, is_open) >= kMostUnfinished)
    return Refuse(reason::kTooLong,
                  "A player may run {most} tournaments at once. Finish one first.",
                  "most"_a = kMostUnfinished);

  v1::Tournament tournament;
  *tournament.mutable_options() = options;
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
  response->set_notice(resolved->notice);
  PARLOUR_TRY(AddOrganiserKey(context_, caller, *response));
  return response;
}

Result<v1::EnterTournamentResponse> TournamentService::EnterTournament(
    const Caller& caller, const v1::EnterTournamentRequest& request) {
  return WithTournament<v1::EnterTournamentResponse>(
      Change(caller, request.tournament(), [&](StoredTournament& stored) -> Result<> {
        v1::Tournament& tournament = stored.tournament;
        const std::string& group = tournament.options().group();
        const Visibility visibility = context_.VisibleTo(caller);
        if (visibility.Runs(group))
          return Refuse(reason::kNotAMember, "Only the group's members can enter its tournament.");
        v1::Player player = context_.rooms.rosters.NamedFor(caller.player(), group, false);
        player.set_program(request.program());
        if (const int own = tournament::IndexOf(tournament, player.id()); own < 0) {
          PARLOUR_TRY(
              tournament::CheckNameIsFree(WithoutListNames(tournament, visibility), player));
        } else if (request.program()) {
          tournament.mutable_entrants(own)->mutable_player()->set_program(true);
        }
        return tournament::Enter(tournament, player);
      }));
}

Result<v1::GetTournamentResponse> TournamentService::GetTournament(
    const Caller& caller, const v1::GetTournamentRequest& request) {
  if (!request.brief()) PARLOUR_TRY(CheckMayBlock(caller));
  const auto snapshot = Attend(caller, request.tournament());
  PARLOUR_TRY(snapshot);
  v1::GetTournamentResponse response;
  response.set_your_room(RoomOf(**snapshot, caller.player().id()));
  response.mutable_tournament()->set_code((*snapshot)->head().code());
  response.mutable_tournament()->set_phase((*snapshot)->head().phase());
  if (request.brief()) return response;
  *response.mutable_tournament() = ViewFor(caller, **snapshot);
  if (request.csv()) response.set_csv(tournament::AsCsv(response.tournament()));
  return response;
}

void TournamentService::WatchTournament(const Caller& caller,
                                        const v1::WatchTournamentRequest& request,
                                        Reply<v1::WatchTournamentResponse> reply) {
  const auto snapshot = Attend(caller, request.tournament(), request.after_revision());
  PARLOUR_OR_REFUSE(snapshot);
  if (!request.brief() && !(*snapshot)->HasHad(request.after_revision()))
    PARLOUR_OR_REFUSE(CheckMayBlock(caller));
  if ((*snapshot)->revision() != request.after_revision()) {
    reply(ChangesFor(caller, request, snapshot));
    return;
  }
  const std::shared_ptr<StreamSlot> slot =
      StreamSlot::Take(caller.session, context_.rooms.limits->streams);
  if (!slot) {
    reply(TooManyStreams(context_.rooms.limits->streams));
    return;
  }
  runner_.AwaitChange(
      (*snapshot)->head().code(), *snapshot, kLongestWatch,
      [this, held = slot, request, reply = std::move(reply)](const Result<Snapshot>& next) mutable {
        const Caller waiter{.session = std::exchange(held, nullptr)->session()};
        reply(ChangesFor(waiter, request, next));
      });
}

Result<v1::WatchTournamentResponse> TournamentService::ChangesFor(
    const Caller& caller, const v1::WatchTournamentRequest& request,
    const Result<Snapshot>& snapshot) const {
  PARLOUR_TRY(snapshot);
  if (!*snapshot) return NoSuchTournament(request.tournament());
  if (caller.session->usage->revoked) return SignedOut();
  const v1::Tournament& head = (*snapshot)->head();
  const Visibility visibility = context_.VisibleTo(caller);
  if (!visibility.MaySee(head)) return NotInItsGroup();
  v1::WatchTournamentResponse changes;
  if (request.brief()) {
    changes.mutable_tournament()->set_code(head.code());
    changes.mutable_tournament()->set_phase(head.phase());
  } else {
    changes = (*snapshot)->ChangesAfter(request.after_revision(), caller.player().id(),
                                        Organises(caller, head));
    HideListNames(visibility, *changes.mutable_tournament());
    for (auto& [index, entrant] : *changes.mutable_entrants()) {
      if (head.options().group().empty()) visibility.HideListName(*entrant.mutable_player());
    }
  }
  changes.set_revision((*snapshot)->revision());
  changes.set_your_room(RoomOf(**snapshot, caller.player().id()));
  return changes;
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
    v1::Tournament& shown = *response.add_tournaments() = tournament;
    shown.set_may_organise(Organises(caller, tournament));
    HideListNames(visibility, shown);
  }
  return response;
}

Result<v1::UpdateTournamentResponse> TournamentService::UpdateTournament(
    const Caller& caller, const v1::UpdateTournamentRequest& request) {
  return WithTournament<v1::UpdateTournamentResponse>(
      Change(caller, request.tournament(),
             [&](StoredTournament& stored) { return Update(caller, request, stored); }));
}

Result<> TournamentService::Update(const Caller& caller, const v1::UpdateTournamentRequest& request,
                                   StoredTournament& stored) const {
  auto& [tournament, gone] = stored;
  // Entrants are named as the caller sees them. Only one of these names is set.
  const v1::Tournament seen = WithoutListNames(tournament, context_.VisibleTo(caller));
  const auto entrant = tournament::FindEntrant(
      seen, request.withdraw() + request.reinstate() + request.correct().player());
  const bool organises = Organises(caller, tournament);
  const bool oneself = (request.has_withdraw() || request.has_reinstate()) && entrant &&
                       *entrant == tournament::IndexOf(tournament, caller.player().id());
  if (!oneself && !organises)
    return Refuse(reason::kNotOrganiser,
                  "Only the tournament's organiser, {organiser}, can do that.",
                  "organiser"_a = seen.organiser().name());
  if (!request.has_withdraw() && !request.has_reinstate() && !request.has_correct()) {
    const auto ratings = RatingsOfEntrants(tournament);
    PARLOUR_TRY(ratings);
    return tournament::SetPhase(tournament, request.phase(), *ratings);
  }
  PARLOUR_TRY(entrant);
  if (request.has_correct()) return tournament::Correct(tournament, *entrant, request.correct());
  if (request.has_withdraw()) return tournament::Withdraw(tournament, *entrant, oneself);
  if (gone.contains(tournament.entrants(*entrant).player().id()))
    return Refuse(reason::kPlayerNotFound,
                  "That player has been banned, forgotten or dropped from the group.");
  return tournament::Reinstate(tournament, *entrant, organises);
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

std::string TournamentService::RoomOf(const tournament::Snapshot& snapshot,
                                      const std::string& player) const {
  const v1::Pairing* match = snapshot.MatchOf(tournament::IndexOf(snapshot.head(), player));
  const auto room = match != nullptr && match->in_play()
                        ? context_.rooms.directory.Find(match->room_id(), "").room
                        : nullptr;
  if (!room) return "";
  return room->Read([&](const room::State& state) {
    return state.closed() || state.SeatOf(player) == nullptr ? "" : state.code;
  });
}

}  // namespace parlour
