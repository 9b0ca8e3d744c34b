// The call that sums up a group's marks by week.
#include <array>

#include "common/text/text.h"
#include "server/games/catalogue.h"
#include "server/room/marks.h"
#include "server/service/calendar.h"
#include "server/service/groups/group_service.h"
#include "server/service/teaching/teaching_service.h"

namespace parlour {
namespace {

constexpr std::array<std::string_view, 4> kOperators{"+", "-", "×", "÷"};

class Tally {
 public:
  void Add(const v1::Mark& mark, const std::string& monday, const EasiestWay& easiest) {
    total_.Add(mark, easiest.level);
    weeks_[monday].Add(mark, easiest.level);
    // The spaces keep a negative value from counting as taking away.
    const auto is_used = [&](std::string_view symbol) {
      return mark.answer().find(fmt::format(" {} ", symbol)) != std::string::npos;
    };
    // A lone tile says nothing of which operators a player likes.
    if (std::ranges::none_of(kOperators, is_used)) return;
    for (std::size_t at = 0; at < kOperators.size(); ++at) {
      if (easiest.expression.find(kOperators[at]) == std::string::npos) continue;
      ++called_for_[at];
      if (is_used(kOperators[at])) ++used_[at];
    }
  }

  v1::TermFigures Figures() const {
    constexpr int kFewestToJudge = 4;
    v1::TermFigures figures;
    *figures.mutable_total() = total_.Figures("");
    for (const auto& [monday, week] : weeks_) *figures.add_weeks() = week.Figures(monday);
    for (std::size_t at = 0; at < kOperators.size(); ++at) {
      if (called_for_[at] == 0) continue;
      v1::TermFigures::Operator& one = *figures.add_operators();
      one.set_symbol(std::string(kOperators[at]));
      one.set_called_for(called_for_[at]);
      one.set_used(used_[at]);
      one.set_avoided(called_for_[at] >= kFewestToJudge && 3 * used_[at] < called_for_[at]);
    }
    return figures;
  }

 private:
  struct Mean {
    double sum = 0;
    int count = 0;

    void Add(double value) {
      sum += value;
      ++count;
    }
  };

  struct Rounds {
    int played = 0;
    int solved = 0;
    Mean seconds;
    Mean level;

    void Add(const v1::Mark& mark, int puzzle_level) {
      ++played;
      if (!mark.solved()) return;
      ++solved;
      if (mark.has_time_ms()) seconds.Add(mark.time_ms() / 1e3);
      if (puzzle_level > 0) level.Add(puzzle_level);
    }

    v1::TermFigures::Rounds Figures(const std::string& monday) const {
      v1::TermFigures::Rounds figures;
      figures.set_monday(monday);
      figures.set_played(played);
      figures.set_solved(solved);
      if (seconds.count > 0) figures.set_mean_seconds(seconds.sum / seconds.count);
      if (level.count > 0) figures.set_mean_level(level.sum / level.count);
      return figures;
    }
  };

  Rounds total_;
  std::map<std::string, Rounds> weeks_;
  std::array<int, kOperators.size()> called_for_{};
  std::array<int, kOperators.size()> used_{};
};

}  // namespace

Result<v1::GetTermReportResponse> TeachingService::GetTermReport(
    const Caller& caller, const v1::GetTermReportRequest& request) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const Visibility visibility = context_.VisibleTo(caller);
  PARLOUR_TRY(CheckInGroup(visibility, request.group()));
  const GameKind* game =
      request.game() == v1::GAME_UNSPECIFIED ? &UsualTrainingGame() : FindGame(request.game());
  if (game == nullptr) return Refuse(reason::kBadRequest, "There is no such game.");
  const bool organiser = visibility.Runs(request.group());
  auto page = context_.stores.groups->Marks({.group = request.group(),
                                             .player = organiser ? "" : caller.player().id(),
                                             .since = Time(request.since_unix_time_ms()),
                                             .limit = std::numeric_limits<int>::max()});
  PARLOUR_TRY(page);
  Tally whole_class;
  std::map<std::string, std::pair<v1::Player, Tally>> members;
  std::map<std::string, EasiestWay> by_puzzle;  // A whole class plays each.
  for (v1::Mark& mark : page->marks) {
    auto& [player, tally] = members[Folded(mark.player().name()) + '\0' + mark.player().id()];
    player = mark.player();
    if (mark.absent() || mark.game() != game->field) continue;
    game->word_mark(mark);
    const auto [easiest, is_new] = by_puzzle.try_emplace(mark.puzzle() + mark.kind());
    if (is_new && game->sets.easiest_way != nullptr) easiest->second = game->sets.easiest_way(mark);
    const std::string monday = MondayOf(Time(mark.unix_time_ms()));
    // The operators of unsolved homework would hint at a solution that may be withheld.
    const bool is_secret = !organiser && !mark.solved() && !mark.assignment().empty();
    for (Tally* each : {&whole_class, &tally})
      each->Add(mark, monday, is_secret ? EasiestWay() : easiest->second);
  }
  v1::GetTermReportResponse response;
  if (organiser) *response.mutable_whole_class() = whole_class.Figures();
  for (const auto& [order, member] : members)
    *(*response.add_members() = member.second.Figures()).mutable_player() = member.first;
  return response;
}

}  // namespace parlour
