#include "client/console/screen/layout/players.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "client/console/screen/layout/progress.h"
#include "client/console/session/wording/room_wording.h"

namespace parlour::client::screen {
namespace {

constexpr int kRoomyEntry = 24;
constexpr int kTightEntry = 14;
constexpr std::size_t kShortLevel = 4;  // "Easy", "Norm" and "Hard".

struct Entry {
  Span name;
  bool bot = false;
  bool me = false;
  Badge badge;
  std::string note;  // Shown if the badge has no word.
  std::string score;
};

Entry EntryFor(const v1::Seat& seat, const RoomState& state, const ProgressById& all) {
  const v1::Room& room = state.room();
  const v1::Player& player = seat.player();
  Entry entry{.name = {player.name(), state.IsMe(player) ? Style::kAccent : Style::kPlain},
              .bot = player.bot_level() != v1::BOT_LEVEL_UNSPECIFIED,
              .me = state.IsMe(player)};
  // The word is dropped to save space, since a label after the name says that it is a bot.
  if (const auto word = entry.name.text.find(" bot"); entry.bot && word != std::string::npos) {
    entry.name.text.erase(word, 4);
  }
  if (room.phase() != v1::ROOM_PHASE_LOBBY && !state.practising())
    entry.score = std::to_string(seat.score());
  if (const auto found = all.find(player.id()); found != all.end()) {
    entry.badge = found->second.badge;
    const int tries = found->second.tries.value_or(0);
    if (tries > 0) entry.note = fmt::format("{} {}", tries, tries == 1 ? "try" : "tries");
  } else if (state.in_round() && !state.practising()) {
    entry.note = "waits";
  } else if (player.id() == room.host().id()) {
    entry.note = "host";
  }
  if (const std::string team = TeamOf(seat, room); !team.empty())
    entry.name.text = team.substr(0, 3) + " " + entry.name.text;
  if (seat.presence() == v1::PRESENCE_AWAY) entry.badge = {{"z", Style::kFaint}, "away"};
  if (seat.presence() == v1::PRESENCE_DISCONNECTED) entry.badge = {{"?", Style::kBad}, "offline"};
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
  if (const std::string& note = entry.badge.word.empty() ? entry.note : entry.badge.word;
      roomy && !note.empty()) {
    right.push_back({" " + note, Style::kFaint});
  }
  if (score_width > 0)
    right.push_back({fmt::format(" {:>{}}", entry.score, score_width), Style::kStrong});
  Row tag;
  if (entry.bot) tag = {{roomy ? " (bot)" : "*", Style::kFaint}};
  if (entry.me && roomy) tag = {{" (you)", Style::kFaint}};
  const Row sign = {entry.badge.sign, Gap(1)};
  const int room = width - Width(sign) - Width(right) - Width(tag);
  Span name = entry.name;
  // Shorten a bot's level rather than cut off the number that tells it from the others.
  if (const auto gap = name.text.find(' '); entry.bot && !roomy && gap != std::string::npos &&
                                            gap > kShortLevel && Width(Row{name}) > room) {
    name.text.erase(kShortLevel, gap - kShortLevel);
  }
  return Spread(sign + Shortened(name, room) + tag, right, width);
}

Block Legend(const std::vector<Entry>& entries, int width) {
  std::set<std::string> meanings;
  for (const Entry& entry : entries) {
    if (entry.badge.sign.text != " ")
      meanings.insert(entry.badge.sign.text + " " + entry.badge.word);
    if (entry.bot) meanings.insert("* bot");
  }
  Block legend;
  for (const std::string& meaning : meanings) {
    const Row item = {{meaning, Style::kFaint}, Gap(2)};
    if (legend.empty() || Width(legend.back() + item) > width + 2) legend.emplace_back();
    legend.back() = legend.back() + item;
  }
  for (Row& row : legend) row.pop_back();
  return legend;
}

Row ListHeading(const v1::Room& room, int width) {
  const std::string watching =
      room.spectators().empty() ? "" : fmt::format("{} watching", room.spectators_size());
  return Spread(
      {{fmt::format("{} {}", room.seats_size(), room.seats_size() == 1 ? "PLAYER" : "PLAYERS"),
        Style::kFaint}},
      {{watching, Style::kFaint}}, width);
}

}  // namespace

Block PlayerList(const RoomState& state, Space space) {
  constexpr int kGap = 2;
  const std::string totals = DescribeTeams(state.room());
  const Block teams = totals.empty()
                          ? Block()
                          : Wrapped({totals, Style::kStrong}, std::min(space.width, kRoomyEntry));
  space = space.Less(0, Height(teams));
  std::vector<Entry> entries = Entries(state);
  const int count = static_cast<int>(entries.size());
  const int most = std::max((space.width + kGap) / (kTightEntry + kGap), 1);
  const auto columns_for = [&](int rows) { return std::clamp((count + rows - 1) / rows, 1, most); };
  const auto entry_width = [&](int columns) {
    return std::min(((space.width + kGap) / columns) - kGap,
                    space.width >= 40 ? 32 : kRoomyEntry + 1);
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
  const int last_shown = (columns * rows) - 2;
  const auto me = std::ranges::find_if(entries, &Entry::me);
  if (count > columns * rows && last_shown >= 0 && me != entries.end() &&
      me - entries.begin() > last_shown) {
    std::swap(*me, entries[last_shown]);
  }
  int score_width = 0;
  for (const Entry& entry : entries) {
    if (!entry.score.empty())
      score_width = std::max({score_width, 2, static_cast<int>(entry.score.size())});
  }
  Block all;
  for (const Entry& entry : entries) all.push_back(EntryRow(entry, width, score_width));
  all = Abridged(all, columns * rows);
  const int height = std::max((Height(all) + columns - 1) / columns, 1);
  std::vector<Block> parts(columns);
  for (int at = 0; at < Height(all); ++at) parts[at / height].push_back(all[at]);
  return teams + Block{ListHeading(state.room(), (columns * (width + kGap)) - kGap)} +
         Beside(parts, kGap) + Block(height < rows ? 1 : 0) + legend;
}

}  // namespace parlour::client::screen
