// A player's latest guesses. They are kept serialised, which is small, and quick to put in a view.
#pragma once

#include <google/protobuf/io/coded_stream.h>

#include <cstdint>
#include <string>

#include "server/games/wire.h"

namespace parlour {

// `View` is the message that has the guesses in its field `board`.
template <typename View>
class Board {
 public:
  // Only the latest guesses are kept, so that states and views have a bounded size.
  void Add(const google::protobuf::MessageLite& guess) {
    constexpr int kMostGuesses = 50;
    if (count_ == kMostGuesses) DropOldest();
    AppendMessageField(View::kBoardFieldNumber, {guess.SerializeAsString()}, bytes_);
    ++count_;
  }

  // A serialised View that has only its board.
  const std::string& bytes() const { return bytes_; }

  template <typename Guesses>
  void AppendTo(Guesses& guesses) const {
    View view;
    static_cast<void>(view.ParseFromString(bytes_));  // Add serialised them.
    guesses.MergeFrom(view.board());
  }

 private:
  void DropOldest() {
    google::protobuf::io::CodedInputStream input(
        reinterpret_cast<const std::uint8_t*>(bytes_.data()), static_cast<int>(bytes_.size()));
    std::uint32_t length = 0;
    static_cast<void>(input.ReadTag() != 0 && input.ReadVarint32(&length));
    bytes_.erase(0, static_cast<std::size_t>(input.CurrentPosition()) + length);
    --count_;
  }

  std::string bytes_;
  int count_ = 0;
};

}  // namespace parlour
