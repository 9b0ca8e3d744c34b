#include "server/service/tournaments/snapshot.h"

#include <algorithm>

#include "server/service/tournaments/rules.h"
#include "server/service/tournaments/table.h"

namespace parlour::tournament {
namespace {

// It is quicker than comparing whole pairings. A pairing's figures change only as it leaves play.
bool HasSameState(const v1::Pairing& one, const v1::Pairing& other) {
  const auto state = [](const v1::Pairing& pairing) {
    return std::tuple(pairing.result(), pairing.in_play(), pairing.corrected(),
                      std::string_view(pairing.room_id()),
                      std::ranges::count_if(pairing.sides(), &v1::Pairing::Side::forfeited));
  };
  return state(one) == state(other);
}

bool IsSame(const google::protobuf::Message& one, const google::protobuf::Message& other) {
  return one.SerializeAsString() == other.SerializeAsString();
}

// Copying the whole and clearing its rounds would be slow in a large tournament.
v1::Tournament WithoutRoundsOrEntrants(const v1::Tournament& tournament) {
  v1::Tournament copy;
  copy.set_code(tournament.code());
  *copy.mutable_options() = tournament.options();
  *copy.mutable_organiser() = tournament.organiser();
  copy.set_phase(tournament.phase());
  copy.set_planned_rounds(tournament.planned_rounds());
  copy.set_next_round_unix_time_ms(tournament.next_round_unix_time_ms());
  *copy.mutable_winners() = tournament.winners();
  copy.set_ended_early(tournament.ended_early());
  copy.set_finished_by_organiser(tournament.finished_by_organiser());
  return copy;
}

void HideRoomInPlay(v1::Pairing& pairing, int own, bool organises) {
  if (pairing.in_play() && !organises &&
      std::ranges::count(pairing.sides(), own, &v1::Pairing::Side::entrant) == 0)
    pairing.clear_room_id();
}

std::set<std::string> WinnersOf(const v1::Tournament& tournament, const v1::Pairing& pairing) {
  std::set<std::string> ids;
  for (const int side : {0, 1}) {
    if (pairing.result() == v1::PAIRING_RESULT_DRAW ||
        pairing.result() ==
            (side == 0 ? v1::PAIRING_RESULT_FIRST_WON : v1::PAIRING_RESULT_SECOND_WON))
      ids.insert(tournament.entrants(pairing.sides(side).entrant()).player().id());
  }
  return ids;
}

}  // namespace

Snapshot::Snapshot(const v1::Tournament& tournament, std::int64_t revision)
    : first_revision_(revision), revision_(revision) {
  TakeRounds(tournament, false);
  TakeHead(tournament, false);
}

std::shared_ptr<const Snapshot> Snapshot::Next(const v1::Tournament& tournament,
                                               std::set<std::string> open_rooms,
                                               bool resend) const {
  const auto next = std::make_shared<Snapshot>(*this);
  ++next->revision_;
  next->open_rooms_ = std::move(open_rooms);
  const bool rounds_changed = next->TakeRounds(tournament, resend);
  const bool head_changed = next->TakeHead(tournament, resend);
  return rounds_changed || head_changed || next->open_rooms_ != open_rooms_ ? next : nullptr;
}

bool Snapshot::TakeRounds(const v1::Tournament& tournament, bool resend) {
  bool changed = false;
  rounds_.resize(tournament.rounds_size());
  for (int index = 0; index < tournament.rounds_size(); ++index) {
    const auto& pairings = tournament.rounds(index).pairings();
    const Round* before = rounds_[index].get();
    const bool all_new = before == nullptr || (resend && index + 1 == tournament.rounds_size());
    if (!all_new && std::ranges::equal(pairings, before->round.pairings(), HasSameState)) continue;
    Round round{tournament.rounds(index), {}, revision_};
    for (int at = 0; at < pairings.size(); ++at) {
      const bool same = !all_new && HasSameState(pairings[at], before->round.pairings(at));
      round.changed_at.push_back(same ? before->changed_at[at] : revision_);
    }
    rounds_[index] = std::make_shared<const Round>(std::move(round));
    changed = true;
  }
  return changed;
}

bool Snapshot::TakeHead(const v1::Tournament& tournament, bool resend) {
  stored_head_ = WithoutRoundsOrEntrants(tournament);
  *stored_head_.mutable_entrants() = tournament.entrants();
  const v1::Tournament before = std::exchange(head_, stored_head_);
  AddStandings(tournament, head_);
  entrant_changed_at_.resize(head_.entrants_size());
  for (int at = 0; at < head_.entrants_size(); ++at) {
    if (resend || at >= before.entrants_size() || !IsSame(before.entrants(at), head_.entrants(at)))
      entrant_changed_at_[at] = revision_;
  }
  return resend || !IsSame(before, head_);
}

std::optional<TournamentUpdate> Snapshot::UpdateSince(const Snapshot& before) const {
  TournamentUpdate update{stored_head_};
  for (int index = 0; index < std::ssize(rounds_); ++index) {
    const Round* old_round =
        index < std::ssize(before.rounds_) ? before.rounds_[index].get() : nullptr;
    if (old_round == rounds_[index].get()) continue;
    for (int at = 0; at < rounds_[index]->round.pairings_size(); ++at) {
      const v1::Pairing& pairing = rounds_[index]->round.pairings(at);
      const v1::Pairing* old = old_round == nullptr ? nullptr : &old_round->round.pairings(at);
      if (old != nullptr && HasSameState(*old, pairing)) continue;
      update.pairings.push_back({index, at, pairing});
      if (pairing.corrected() && pairing.played())
        update.corrections[pairing.room_id()] = WinnersOf(head_, pairing);
      // A match that is to be played again no longer counts.
      if (old != nullptr && old->played() && !pairing.played())
        update.corrections[old->room_id()] = {};
    }
  }
  if (update.pairings.empty() && IsSame(stored_head_, before.stored_head_)) return std::nullopt;
  return update;
}

const v1::Pairing* Snapshot::MatchOf(int entrant) const {
  const int index = rounds_.empty() ? -1 : MatchIndexOf(rounds_.back()->round, entrant);
  return index < 0 ? nullptr : &rounds_.back()->round.pairings(index);
}

v1::Tournament Snapshot::Whole(const std::string& viewer, bool organises) const {
  v1::Tournament whole = head_;
  whole.set_may_organise(organises);
  for (const auto& round : rounds_) *whole.add_rounds() = round->round;
  if (rounds_.empty()) return whole;
  const int own = IndexOf(head_, viewer);
  for (v1::Pairing& pairing : *whole.mutable_rounds()->rbegin()->mutable_pairings())
    HideRoomInPlay(pairing, own, organises);
  return whole;
}

v1::WatchTournamentResponse Snapshot::ChangesAfter(std::int64_t revision, const std::string& viewer,
                                                   bool organises) const {
  v1::WatchTournamentResponse changes;
  changes.set_entrant_count(head_.entrants_size());
  changes.set_whole(!HasHad(revision));
  *changes.mutable_tournament() =
      changes.whole() ? Whole(viewer, organises) : WithoutRoundsOrEntrants(head_);
  changes.mutable_tournament()->set_may_organise(organises);
  if (changes.whole()) return changes;
  for (int at = 0; at < head_.entrants_size(); ++at) {
    if (entrant_changed_at_[at] > revision) (*changes.mutable_entrants())[at] = head_.entrants(at);
  }
  const int own = IndexOf(head_, viewer);
  for (int index = 0; index < std::ssize(rounds_); ++index) {
    const Round& round = *rounds_[index];
    for (int at = 0; round.last_changed_at > revision && at < round.round.pairings_size(); ++at) {
      if (round.changed_at[at] <= revision) continue;
      v1::WatchTournamentResponse::Change& change = *changes.add_pairings();
      change.set_round(index);
      change.set_index(at);
      HideRoomInPlay(*change.mutable_pairing() = round.round.pairings(at), own, organises);
    }
  }
  return changes;
}

}  // namespace parlour::tournament
