#include "server/store/english_of_version_3.h"

#include <algorithm>
#include <array>
#include <sstream>

#include "server/room/marks.h"

namespace parlour::store {
namespace {

namespace api = parlour::v1;

// Some words of each sentence that a release wrote, and what they mean.
template <typename Value>
using Phrase = std::pair<std::string_view, Value>;

// The first sentence began with the thinker's name in 1.0.0, and a name may hold any of the other
// phrases.
constexpr auto kVoidReasons = std::to_array<Phrase<api::VoidReason>>({
    {"did not answer the list", api::VOID_REASON_THINKER_DID_NOT_ANSWER},
    {"numbers were dealt", api::VOID_REASON_NOT_DEALT},
    {"cracking began", api::VOID_REASON_LOCK_NOT_SET},
    {"number was chosen", api::VOID_REASON_NUMBER_NOT_CHOSEN},
    {"every list was answered", api::VOID_REASON_LISTS_NOT_ANSWERED},
    {"fits those answers", api::VOID_REASON_NO_NUMBER_FITS},
    {"lost the key", api::VOID_REASON_KEY_LOST},
});

constexpr auto kCloseReasons = std::to_array<Phrase<api::CloseReason>>({
    {"Everyone has left", api::CLOSE_REASON_EVERYONE_LEFT},
    {"stood idle", api::CLOSE_REASON_IDLE},
    {"Nobody was using it", api::CLOSE_REASON_IDLE},
    {"match is over", api::CLOSE_REASON_MATCH_OVER},
    {"A player left", api::CLOSE_REASON_PLAYER_LEFT},
    {"did not come in time", api::CLOSE_REASON_WALKOVER},
    {"decided without play", api::CLOSE_REASON_DECIDED_WITHOUT_PLAY},
    {"owner closed it", api::CLOSE_REASON_BY_OWNER},
});

constexpr auto kDifficulties = std::to_array<Phrase<api::CountdownDifficulty>>({
    {"easy", api::COUNTDOWN_DIFFICULTY_EASY},
    {"medium", api::COUNTDOWN_DIFFICULTY_MEDIUM},
    {"hard", api::COUNTDOWN_DIFFICULTY_HARD},
});

template <typename Value, std::size_t kSize>
Value MeaningOf(std::string_view text, const std::array<Phrase<Value>, kSize>& phrases) {
  for (const auto& [words, value] : phrases) {
    if (text.find(words) != std::string_view::npos) return value;
  }
  return {};
}

// The runs of figures in a text.
std::vector<int> NumbersIn(std::string text) {
  std::ranges::replace_if(text, [](char letter) { return letter < '0' || letter > '9'; }, ' ');
  std::istringstream words(text);
  return {std::istream_iterator<int>(words), {}};
}

// "0427", or "12-3-45" if a digit is over 9. Only the config tells one such digit from two small
// ones.
void ReadCombination(const std::string& text, const api::RoomConfig& config,
                     google::protobuf::RepeatedField<int>& digits) {
  if (text.find('-') != std::string::npos || config.lock().digits() == 1) {
    for (const int digit : NumbersIn(text)) digits.Add(digit);
  } else {
    for (const char figure : text) digits.Add(figure - '0');
  }
}

// The puzzle is "952 from 25 50 75 100 3 6". The answer is "WORKING = 950", or "declared 950, not
// proven".
void ReadCountdown(api::Mark& mark) {
  api::CountdownMark& detail = *mark.mutable_countdown();
  if (const std::vector<int> numbers = NumbersIn(mark.puzzle()); !numbers.empty()) {
    detail.mutable_puzzle()->set_target(numbers.front());
    detail.mutable_puzzle()->mutable_tiles()->Assign(numbers.begin() + 1, numbers.end());
  }
  detail.set_difficulty(MeaningOf(mark.kind(), kDifficulties));
  const std::string& answer = mark.answer();
  if (answer.empty()) return;
  const std::size_t equals = answer.rfind(" = ");
  if (equals != std::string::npos) detail.set_expression(answer.substr(0, equals));
  int value = 0;
  std::istringstream(
      answer.substr(equals != std::string::npos ? equals + 2 : answer.find(' ') + 1)) >>
      value;
  detail.set_value(value);
}

}  // namespace

bool ReadCause(Record& record) {
  api::Event& event = *record.mutable_event();
  if (!event.round_ended().void_cause().empty()) {
    event.mutable_round_ended()->set_void_reason(
        MeaningOf(event.round_ended().void_cause(), kVoidReasons));
    event.mutable_round_ended()->clear_void_cause();
    return true;
  }
  if (!event.has_room_closed()) return false;
  event.mutable_room_closed()->set_reason(MeaningOf(event.room_closed().cause(), kCloseReasons));
  event.mutable_room_closed()->clear_cause();
  return true;
}

void ReadMarkText(api::Mark& mark) {
  mark.set_answered(!mark.answer().empty());
  if (mark.game() == api::GAME_COUNTDOWN) {
    ReadCountdown(mark);
  } else if (mark.game() == api::GAME_LOCK) {
    ReadCombination(mark.puzzle(), mark.config(), *mark.mutable_lock()->mutable_combination());
    ReadCombination(mark.answer(), mark.config(), *mark.mutable_lock()->mutable_guess());
  } else {
    for (const int number : NumbersIn(mark.puzzle())) mark.mutable_number()->set_number(number);
    for (const int guess : NumbersIn(mark.answer())) mark.mutable_number()->set_guess(guess);
  }
  mark.clear_puzzle();
  mark.clear_answer();
  mark.clear_kind();
}

v1::MarkOwner ReadMarkOwner(const std::string& text, const api::Mark& mark) {
  constexpr std::string_view kDaily = "daily ";
  if (text == "training")
    return room::MarkOwnerOf(v1::MarkOwner::KIND_TRAINING, mark.player().id());
  if (!text.starts_with(kDaily)) return room::MarkOwnerOf(v1::MarkOwner::KIND_GROUP, text);
  return room::MarkOwnerOf(v1::MarkOwner::KIND_DAILY,
                           text.substr(kDaily.size(), text.rfind(' ') - kDaily.size()));
}

}  // namespace parlour::store
