#include "client/screen/layout/players.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "client/screen/drawing/shapes.h"

namespace parlour::client::screen {
namespace {

constexpr int kRoomyEntry = 24;
constexpr int kTightEntry = 14;

// A sign beside a name, and the word that explains it.
struct Mark {
  Span sign = {" "};
  std::string word;
};

struct Progress {
  Mark mark;
  std::optional<int> tries;
};

Mark Done(const std::string& word) { return {{"✓", Ink::kGood}, word}; }
Mark Stopped(const std::string& word) { return {{"✗", Ink::kFaint}, word}; }
Mark Leading(const std::string& word) { return {{"▸", Ink::kWarning}, word}; }

using ProgressById = std::map<std::string, Progress>;

void NoteCrackers(const v1::LockView& view, ProgressById& all) {
  for (const v1::Lock& lock : view.locks()) {
    if (lock.has_setter()) all.try_emplace(lock.setter().id(), Progress{{{" "}, "setter"}});
    for (const v1::Cracker& cracker : lock.crackers()) {
      Progress& one = all[cracker.player().id()] = {.tries = cracker.attempts()};
      if (cracker.state() == v1::CRACKER_STATE_OPENED) one.mark = Done("opened");
      if (cracker.state() == v1::CRACKER_STATE_OUT) one.mark = Stopped("out");
      if (cracker.state() == v1::CRACKER_STATE_FROZEN) one.mark = {{"!", Ink::kWarning}, "frozen"};
    }
  }
  if (view.has_turn()) all[view.turn().id()].mark = Leading("to try");
}

void NoteGuessers(const v1::NumberView& view, ProgressById& all) {
  if (view.has_thinker()) all[view.thinker().id()].mark = Leading("thinker");
  for (const v1::Guesser& guesser : view.guessers()) {
    Progress& one = all[guesser.player().id()];
    if (view.list_count() > 0) {
      if (guesser.guesses() > 0) one.mark = Done("guessed");
      continue;
    }
    one.tries = guesser.guesses();
    if (guesser.done()) one.mark = guesser.found() ? Done("found") : Stopped("out");
  }
}

void NoteContestants(const v1::CountdownView& view, ProgressById& all) {
  for (const v1::Contestant& contestant : view.contestants()) {
    Mark& mark = all[contestant.player().id()].mark;
    if (contestant.passed()) mark = Stopped("passed");
    if (contestant.declared() && view.declaring()) mark = Done("declared");
    if (contestant.answered()) mark = Done("answered");
  }
  if (view.has_picker()) all[view.picker().id()].mark = Leading("picking");
}

ProgressById ProgressOfAll(const RoomState& state) {
  ProgressById all;
  if (!state.in_round()) return all;
  NoteCrackers(state.room().lock(), all);
  NoteGuessers(state.room().number(), all);
  NoteContestants(state.room().countdown(), all);
  return all;
}

struct Entry {
  Span name;
  bool bot = false;
  bool me = false;
  Mark mark;
  std::string note;  // Stands in for the mark's word.
  std::string score;
};

Entry EntryFor(const v1::Seat& seat, const RoomState& state, const ProgressById& all) {
  const v1::Room& room = state.room();
  const v1::Player& player = seat.player();
  Entry entry{.name = {player.name(), state.IsMe(player) ? Ink::kAccent : Ink::kPlain},
              .bot = player.bot_level() != v1::BOT_LEVEL_UNSPECIFIED,
              .me = state.IsMe(player)};
  if (room.phase() != v1::ROOM_PHASE_LOBBY && !state.practising()) entry.score = std::to_string(seat.score());
  if (const auto found = all.find(player.id()); found != all.end()) {
    entry.mark = found->second.mark;
    const int tries = found->second.tries.value_or(0);
    if (tries > 0) entry.note = fmt::format("{} {}", tries, tries == 1 ? "try" : "tries");
  } else if (state.in_round() && !state.practising()) {
    entry.note = "waits";
  } else if (player.id() == room.host().id()) {
    entry.note = "host";
  } else if (entry.bot && !state.in_match()) {
    const bool easy = player.bot_level() == v1::BOT_LEVEL_EASY;
    entry.note = easy ? "easy" : (player.bot_level() == v1::BOT_LEVEL_HARD ? "hard" : "normal");
  }
  if (seat.presence() == v1::PRESENCE_AWAY) entry.mark = {{"z", Ink::kFaint}, "away"};
  if (seat.presence() == v1::PRESENCE_DISCONNECTED) entry.mark = {{"?", Ink::kBad}, "offline"};
  return entry;
}

// The leaders come first, and equals keep the order of their seats.
std::vector<Entry> Entries(const RoomState& state) {
  std::multimap<int, const v1::Seat*> ranked;
  for (const v1::Seat& seat : state.room().seats()) ranked.emplace(-seat.score(), &seat);
  const ProgressById all = ProgressOfAll(state);
  std::vector<Entry> entries;
  entries.reserve(ranked.size());
  for (const auto& [rank, seat] : ranked) entries.push_back(EntryFor(*seat, state, all));
  return entries;
}

Row EntryRow(const Entry& entry, int width, int score_width) {
  const bool roomy = width >= kRoomyEntry;
  Row right;
  if (const std::string& note = entry.mark.word.empty() ? entry.note : entry.mark.word; roomy && !note.empty()) {
    right.push_back({" " + note, Ink::kFaint});
  }
  if (score_width > 0) right.push_back({fmt::format(" {:>{}}", entry.score, score_width), Ink::kStrong});
  Row tag;
  if (entry.bot) tag = {{roomy ? " bot" : "*", Ink::kFaint}};
  if (entry.me && roomy) tag = {{" you", Ink::kFaint}};
  const Row name = {entry.mark.sign, Gap(1), entry.name};
  const int room = width - Width(right) - Width(tag);
  return Spread(Fitted(name, std::min(Width(name), room)) + tag, right, width);
}

Block Legend(const std::vector<Entry>& entries, int width) {
  std::set<std::string> meanings;
  for (const Entry& entry : entries) {
    if (entry.mark.sign.text != " ") meanings.insert(entry.mark.sign.text + " " + entry.mark.word);
    if (entry.bot) meanings.insert("* bot");
  }
  Block legend;
  for (const std::string& meaning : meanings) {
    const Row item = {{meaning, Ink::kFaint}, Gap(2)};
    if (legend.empty() || Width(legend.back() + item) > width + 2) legend.emplace_back();
    legend.back() = legend.back() + item;
  }
  for (Row& row : legend) row.pop_back();
  return legend;
}

Row ListHeading(const v1::Room& room, int width) {
  const std::string watching = room.spectators().empty() ? "" : fmt::format("{} watching", room.spectators_size());
  return Spread({{fmt::format("{} {}", room.seats_size(), room.seats_size() == 1 ? "PLAYER" : "PLAYERS"), Ink::kFaint}},
                {{watching, Ink::kFaint}}, width);
}

}  // namespace

Block PlayerList(const RoomState& state, Space space) {
  constexpr int kGap = 2;
  std::vector<Entry> entries = Entries(state);
  const int count = static_cast<int>(entries.size());
  const int most = std::max((space.width + kGap) / (kTightEntry + kGap), 1);
  const auto columns_for = [&](int rows) { return std::clamp((count + rows - 1) / rows, 1, most); };
  const auto entry_width = [&](int columns) {
    return std::min((space.width + kGap) / columns - kGap, space.width >= 40 ? 32 : kRoomyEntry + 1);
  };
  int rows = std::max(space.height - 1, 1);
  Block legend;
  if (entry_width(columns_for(rows)) < kRoomyEntry) {
    legend = Legend(entries, space.width);
    rows = std::max(rows - std::max(Height(legend), 2), 1);
  }
  const int columns = columns_for(rows);
  const int width = entry_width(columns);

  // The viewer is never among those who are left out.
  const int last_shown = columns * rows - 2;
  const auto me = std::ranges::find_if(entries, &Entry::me);
  if (count > columns * rows && last_shown >= 0 && me != entries.end() && me - entries.begin() > last_shown) {
    std::swap(*me, entries[last_shown]);
  }
  int score_width = 0;
  for (const Entry& entry : entries) {
    if (!entry.score.empty()) score_width = std::max({score_width, 2, static_cast<int>(entry.score.size())});
  }
  Block all;
  for (const Entry& entry : entries) all.push_back(EntryRow(entry, width, score_width));
  all = Abridged(all, columns * rows);
  const int height = std::max((Height(all) + columns - 1) / columns, 1);
  std::vector<Block> parts(columns);
  for (int at = 0; at < Height(all); ++at) parts[at / height].push_back(all[at]);
  return Block{ListHeading(state.room(), columns * (width + kGap) - kGap)} + Beside(parts, kGap) +
         Block(height < rows ? 1 : 0) + legend;
}

Block ProgressChart(const RoomState& state, Space space) {
  constexpr int kLongestBar = 12;
  const ProgressById all = ProgressOfAll(state);
  std::vector<std::vector<Row>> rows;
  int finished = 0;
  for (const v1::Seat& seat : state.room().seats()) {
    const auto found = all.find(seat.player().id());
    if (found == all.end()) continue;
    const auto& [mark, tries] = found->second;
    if (!tries) continue;
    const int length = std::clamp(*tries, 0, kLongestBar);
    finished += mark.sign.ink == Ink::kGood ? 1 : 0;
    rows.push_back({{{seat.player().name()}},
                    {{Repeated("■", length), Ink::kAccent}, {Repeated("·", kLongestBar - length), Ink::kFaint}},
                    {{fmt::format("{:>2}", *tries), Ink::kStrong}},
                    Fitted({mark.sign, {" " + mark.word, mark.sign.ink}}, 8)});
  }
  const Block table = Table(rows, space.width);
  const int across = std::max((space.width + 3) / (Width(table) + 3), 1);
  if (Height(table) <= across * space.height) return InColumns(table, space);
  const int width = std::min(space.width, 40);
  return Caption({fmt::format("{} of {} have got it", finished, rows.size()), Ink::kStrong}, width) +
         Block{Bar(finished / std::max(static_cast<double>(rows.size()), 1.0), width, Ink::kGood)};
}

}  // namespace parlour::client::screen
