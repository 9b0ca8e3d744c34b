// A player's latest guesses. They are kept serialised, which is small, and quick to put in a view.
#pragma once

#include <google/protobuf/io/coded_stream.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "server/games/names.h"
#include "server/games/wire.h"

namespace parlour {

// `View` is the message that has the guesses in its field `board`.
template <typename View>
class Board {
 public:
  // Only the latest guesses are kept, so that states and views have a bounded size.
  void Add(const google::protobuf::MessageLite& guess) {
    constexpr int kMostGuesses = 50;
    if (count_ == kMostGuesses) {
      std::string_view rest = bytes_;
      TakeGuess(rest);
      bytes_.erase(0, bytes_.size() - rest.size());
      --count_;
    }
    AppendMessageField(View::kBoardFieldNumber, {guess.SerializeAsString()}, bytes_);
    ++count_;
  }

  // A serialised View that has only its board.
  const std::string& bytes() const { return bytes_; }

  template <typename Guesses>
  void AppendTo(Guesses& guesses) const {
    guesses.MergeFrom(Parsed().board());
  }

  // Appends the latest guesses as the View's field `watched`. The more boards are watched, the
  // fewer each gives.
  void AppendAsWatched(std::size_t boards, std::string& fields) const {
    const int shown = std::clamp(64 / static_cast<int>(boards), 1, 12);
    std::string_view rest = bytes_;
    for (int left = count_; left > 0; --left) {
      const std::string_view guess = TakeGuess(rest);
      if (left <= shown) AppendMessageField(View::kWatchedFieldNumber, {guess}, fields);
    }
  }

  View Parsed() const {
    View view;
    static_cast<void>(view.ParseFromString(bytes_));  // Add serialised them.
    return view;
  }

  void Rename(const Names& names) {
    View view = Parsed();
    RenamePlayers(names, view);
    bytes_ = view.SerializeAsString();
  }

 private:
  // Takes the first field off the bytes, and gives the guess in it.
  static std::string_view TakeGuess(std::string_view& bytes) {
    google::protobuf::io::CodedInputStream input(
        reinterpret_cast<const std::uint8_t*>(bytes.data()), static_cast<int>(bytes.size()));
    std::uint32_t length = 0;
    static_cast<void>(input.ReadTag() != 0 && input.ReadVarint32(&length));
    const auto start = static_cast<std::size_t>(input.CurrentPosition());
    const std::string_view guess = bytes.substr(start, length);
    bytes.remove_prefix(start + length);
    return guess;
  }

  std::string bytes_;
  int count_ = 0;
};

}  // namespace parlour
