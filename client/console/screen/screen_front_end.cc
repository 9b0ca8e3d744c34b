#include "client/console/screen/screen_front_end.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "client/console/games/catalogue.h"
#include "client/console/plain/caret_lines.h"
#include "client/console/plain/room_lines.h"
#include "client/console/screen/layout/frame.h"
#include "client/console/screen/layout/pages.h"
#include "client/console/session/input/room_input.h"
#include "client/console/session/wording/room_wording.h"

namespace parlour::client::screen {
namespace {

using std::chrono::milliseconds;

constexpr std::size_t kLongestLog = 1'000;
constexpr std::chrono::seconds kNoticeTime{8};

Style StyleOf(const v1::Event& event) {
  if (event.has_chat()) return Style::kAccent;
  const bool milestone =
      event.has_round_started() || event.has_round_ended() || event.has_match_ended();
  return milestone ? Style::kPlain : Style::kFaint;
}

bool IsRoutine(const v1::Event& event, const RoomState& state) {
  constexpr int kLargeRoom = 8;
  const bool move = FindUi(event.kind_case()) != nullptr;
  return move && event.has_player() && !state.IsMe(event.player()) &&
         state.room().seats_size() > kLargeRoom;
}

std::optional<std::string> CheatingWarning(const v1::Event& event, const RoomState& state) {
  const RoundAudit* audit = state.audit().Round(event.round_ended().round());
  if (!event.has_round_ended() || audit == nullptr) return std::nullopt;
  const auto& verdict = audit->verdict();
  if (!verdict || verdict->kind != Verdict::Kind::kCheated) return std::nullopt;
  return DescribeVerdict(*verdict);
}

std::string TitleOf(Topic topic) {
  if (topic == Topic::kHelp) return "Help";
  if (topic == Topic::kRules) return "Rules";
  if (topic == Topic::kPlayers) return "Players";
  if (topic == Topic::kBoard) return "The round so far";
  return topic == Topic::kReview ? "Review" : "Options";
}

Lines KeyHelp() {
  Lines lines = {"", "You can press:"};
  Append(lines, Tabulated({{"Up, Down", "recall an earlier line"},
                           {"PgUp, PgDn", "read the log, or scroll a page"},
                           {"Esc", "go back to the game"},
                           {"Ctrl-U, Ctrl-W", "erase the line, or a word"},
                           {"Ctrl-L", "draw the screen again"},
                           {"Ctrl-C", "quit, and keep your seat in a match"}}));
  return lines;
}

}  // namespace

ScreenFrontEnd::ScreenFrontEnd(const RoomState& state, EventLoop& loop, Invitation invitation,
                               std::string typed_ahead)
    : loop_(loop), scene_{.state = state, .invitation = std::move(invitation)} {
  loop_.OnSignals({Signal::kResize, Signal::kContinue},
                  [this](int /*signal*/) { RetakeTerminal(); });
  loop_.Post([this, bytes = std::move(typed_ahead)] {
    Press(keys_.Decode(bytes));
    AwaitKeys();
  });
  NoteClock(true);
}

void ScreenFrontEnd::ShowUpdate(std::span<const v1::Event> events) {
  const bool secret = AwaitsSecret(scene_.state);
  // If time runs out while a secret is being typed, the partial secret must not become visible.
  if (std::exchange(awaited_secret_, secret) && !secret && !IsChat(scene_.editor.text())) {
    scene_.editor.Take();
  }
  const bool new_round = std::ranges::any_of(events, &v1::Event::has_round_started);
  const bool round_over = std::ranges::any_of(events, &v1::Event::has_round_ended);
  typing_is_stale_ = typing_is_stale_ || new_round;
  if (new_round && scene_.page && scene_.page->title != TitleOf(Topic::kReview))
    scene_.page.reset();
  const bool moved_on =
      noticed_prompt_ && (new_round || round_over || PromptFor(scene_.state) != noticed_prompt_);
  if (moved_on || Clock::now() - noticed_at_ > kNoticeTime) scene_.notice.clear();
  for (const v1::Event& event : events) Log(event);
  NoteClock(new_round || round_over);
  DrawSoon();
}

void ScreenFrontEnd::ShowTopic(Topic topic) {
  if (topic == Topic::kNothing) return;
  Lines lines = TopicLines(topic, scene_.state);
  if (topic == Topic::kHelp) Append(lines, KeyHelp());
  scene_.page = Page{TitleOf(topic), std::move(lines), 0};
  DrawSoon();
}

void ScreenFrontEnd::ShowNotice(std::string_view sentence) {
  // A warning of cheating is not replaced by what follows it, such as the word on the rating.
  if (!noticed_prompt_ && !scene_.notice.empty()) {
    scene_.notice = {std::string(sentence), scene_.notice.back()};
    DrawSoon();
    return;
  }
  scene_.notice = {std::string(sentence)};
  noticed_at_ = Clock::now();
  noticed_prompt_ = PromptFor(scene_.state);
  DrawSoon();
}

void ScreenFrontEnd::ShowRange(const TextRange& place) {
  Append(scene_.notice, CaretLines(place));
  DrawSoon();
}

void ScreenFrontEnd::AskForLine(LineHandler handle) {
  handle_line_ = std::move(handle);
  awaited_secret_ = AwaitsSecret(scene_.state);
  loop_.Post([this] { DeliverLine(); });
  DrawSoon();
}

void ScreenFrontEnd::RetakeTerminal() {
  terminal_.Reset();
  DrawSoon();
}

void ScreenFrontEnd::AwaitKeys() {
  loop_.WhenInputIsReady([this] {
    if (const auto keys = keys_.Read()) {
      Press(*keys);
      AwaitKeys();
    } else {
      entered_.emplace_back();
      DeliverLine();
    }
  });
}

void ScreenFrontEnd::Press(const std::vector<Key>& keys) {
  for (const Key& key : keys) {
    Press(key);
    DeliverLine();
  }
  DrawSoon();
}

void ScreenFrontEnd::Press(const Key& key) {
  using enum Key::Kind;
  LineEditor& editor = scene_.editor;
  if (editor.characters().empty()) typing_is_stale_ = false;
  if (key.kind == kEnter || key.kind == kEscape) {
    scene_.page.reset();
    scene_.notice.clear();
    const bool secret = IsSecret(editor.text(), scene_.state);
    if (key.kind == kEnter) entered_.push_back({editor.Take(), secret, typing_is_stale_});
  } else if (key.kind == kPaste) {
    const GameInfo game = UiOfRound(scene_.state.room()).Info();
    editor.Paste(key.text, IsChat(editor.text() + key.text) ? " " : game.paste_separator);
  } else if (key.kind == kPageUp || key.kind == kPageDown) {
    TurnPage(key.kind == kPageUp ? -1 : 1);
  } else if (key.kind == kHelp) {
    ShowTopic(Topic::kHelp);
  } else if (key.kind == kRedraw) {
    terminal_.Reset();
  } else if (key.kind == kDeleteOrEnd && editor.characters().empty()) {
    entered_.emplace_back();
  } else {
    editor.Press(key);
  }
}

void ScreenFrontEnd::TurnPage(int screenfuls) {
  if (scene_.page) {
    scene_.page = Turned(*scene_.page, screenfuls, scene_, BodySpace(scene_, terminal_.Measure()));
  } else if (screenfuls < 0) {
    scene_.page = Page{.title = "Log"};
  }
}

// IsSecret is asked again, since a line that was typed ahead may now be read as a secret.
void ScreenFrontEnd::DeliverLine() {
  if (!handle_line_ || entered_.empty()) return;
  const auto [line, secret, stale] = std::move(entered_.front());
  delivered_stale_ = stale;
  entered_.pop_front();
  if (line && !secret && !IsSecret(*line, scene_.state)) scene_.editor.Remember(*line);
  std::exchange(handle_line_, nullptr)(line);
}

// The details of an entry may list anybody, so they all go.
void ScreenFrontEnd::ForgetPlayer(const std::string& id) {
  std::erase_if(scene_.log,
                [&](const LogEntry& entry) { return entry.source.find(id) != std::string::npos; });
  for (LogEntry& entry : scene_.log) entry.details.clear();
  closing_lines_.clear();
  if (scene_.page && scene_.page->lines) scene_.page.reset();
}

void ScreenFrontEnd::Log(const v1::Event& event) {
  if (event.removed().hidden() || event.has_renamed()) ForgetPlayer(event.player().id());
  Lines lines = EventLines(event, scene_.state);
  std::erase(lines, "");
  if (lines.empty()) return;
  if (event.has_match_started()) closing_lines_.clear();
  if (event.has_match_ended() || event.has_room_closed()) Append(closing_lines_, lines);
  scene_.log.push_back({{lines.front(), StyleOf(event)},
                        Lines(lines.begin() + 1, lines.end()),
                        IsRoutine(event, scene_.state),
                        event.SerializeAsString()});
  // The next round may replace the result at once, so cheating is also shown as a notice.
  if (const auto warning = CheatingWarning(event, scene_.state)) {
    scene_.log.push_back({{*warning, Style::kBanner}});
    scene_.notice.clear();
    ShowNotice(*warning);
    noticed_prompt_.reset();
  }
  while (scene_.log.size() > kLongestLog) scene_.log.pop_front();
}

// A view gives only the time left, so a clock is taken to be new when that has risen.
void ScreenFrontEnd::NoteClock(bool restarted) {
  constexpr milliseconds kJitter{500};
  const milliseconds left = scene_.state.TimeLeft().value_or(milliseconds(0));
  if (restarted || left > last_time_left_ + kJitter) scene_.clock_start = left;
  last_time_left_ = left;
}

// A burst of changes is drawn once.
void ScreenFrontEnd::DrawSoon() {
  if (!std::exchange(draw_pending_, true)) loop_.Post([this] { Draw(); });
}

void ScreenFrontEnd::Draw() {
  draw_pending_ = false;
  terminal_.Draw(LayOut(scene_, terminal_.Measure()));
  last_time_left_ = scene_.state.TimeLeft().value_or(milliseconds(0));
  if (last_time_left_ > milliseconds(0) && !scene_.state.room().paused()) {
    loop_.SetAlarm(last_time_left_ % std::chrono::seconds(1) + milliseconds(1),
                   [this] { DrawSoon(); });
  }
}

}  // namespace parlour::client::screen
