// Result<T>: a value, or the refusal that explains why there is none.
#pragma once

#include <utility>
#include <variant>

#include "common/result/refusal.h"

namespace parlour {

// The value of a Result that only says whether something worked.
struct Ok {};

template <typename T = Ok, typename Error = Refusal>
class [[nodiscard]] Result {
 public:
  // Implicit, so that a function can return either alternative as it is.
  Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
  Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

  explicit operator bool() const { return state_.index() == 0; }

  T& operator*() & { return std::get<0>(state_); }
  const T& operator*() const& { return std::get<0>(state_); }
  T&& operator*() && { return std::get<0>(std::move(state_)); }
  T* operator->() { return &std::get<0>(state_); }
  const T* operator->() const { return &std::get<0>(state_); }

  const Error& error() const { return std::get<1>(state_); }

 private:
  std::variant<T, Error> state_;
};

}  // namespace parlour

// Returns the error of a failed Result from the calling function.
#define PARLOUR_TRY(result) \
  if (const auto& tried_result = (result); !tried_result) return tried_result.error()
