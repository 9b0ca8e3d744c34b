// Reads typed lines as Countdown moves.
#include <optional>
#include <sstream>
#include <string>

#include "client/console/games/countdown/preview.h"
#include "client/console/games/countdown/ui.h"
#include "common/games/countdown/answer.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

// As it is asked for on television: "2", "two large", "one from the top" or "6 small".
std::optional<int> ReadPick(const TypedLine& line) {
  std::istringstream words(line.word == "pick" ? line.folded.substr(line.word.size())
                                               : line.folded);
  std::string first;
  std::string second;
  words >> first >> second;
  const auto count = ReadCount(first);
  if (!count || *count < 0) return std::nullopt;
  return second.starts_with("small") || second.starts_with("little") ? 6 - *count : *count;
}

}  // namespace

Result<> CountdownUi::ReadMove(const TypedLine& line, const v1::Room& room,
                               v1::SubmitMoveRequest& request) const {
  const v1::CountdownView& view = room.countdown();
  v1::CountdownMove& move = *request.mutable_countdown();
  if (line.IsPass()) {
    move.mutable_pass_turn();
  } else if (line.folded == "hint") {
    move.mutable_hint();
  } else if (view.has_picker()) {
    const auto large = ReadPick(line);
    if (!large) return NotUnderstood();
    move.set_pick_large(*large);
  } else if (!line.HasDigits()) {
    return NotUnderstood();
  } else if (view.declaring() || line.word == "declare") {
    const auto number = ReadInt(line.word == "declare" ? line.rest : line.text);
    if (!number) {
      return Refuse(reason::kSyntax, "Declare just the number. The working comes afterwards.");
    }
    move.set_declare(*number);
  } else {
    move.set_answer(line.block);  // Not folded, which would turn the power in 5² into 52.
    // A leading slash may begin any command, but before a number here it divides the latest result.
    if (line.had_slash && !view.working().empty() && ReadInt(line.word.substr(0, 1)))
      move.set_answer("/" + line.block);
    if (view.has_declared() && line.text.find_first_not_of("0123456789") != std::string::npos)
      move.set_may_continue(true);
  }
  return Ok{};
}

// A refusal does not say where the fault is, so the answer is read again here. The range is used
// only if this finds the same fault as the server did.
std::optional<TextRange> CountdownUi::RefusedRange(const v1::SubmitMoveRequest& request,
                                                   const v1::Room& room,
                                                   const Failure& failure) const {
  const v1::CountdownMove& move = request.countdown();
  if (!move.has_answer() || move.answer().size() > countdown::kLongestAnswer) return std::nullopt;
  const auto answer = ReadAnswerIn(room, move.answer());
  if (answer || !failure.Is(answer.error().refusal.reason)) return std::nullopt;
  return TextRange{move.answer(), answer.error().begin, answer.error().end};
}

}  // namespace parlour::client
