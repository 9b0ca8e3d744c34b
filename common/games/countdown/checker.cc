#include "common/games/countdown/checker.h"

#include <fmt/core.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "common/games/countdown/expression.h"
#include "common/games/countdown/pool.h"

namespace parlour::countdown {
namespace {

bool IsNumber(const Token& token) { return token.kind == Token::Kind::kNumber; }

// The tree of a sum, with one of `leaves` in the place of each of its numbers.
Expression TreeOf(std::span<const Token> sum, std::span<const Expression> leaves) {
  std::vector<Expression> stack;
  std::size_t next_leaf = 0;
  for (const Token& token : sum) {
    if (IsNumber(token)) {
      stack.push_back(leaves[next_leaf++]);
    } else {
      const Expression right = stack.back();
      stack.pop_back();
      stack.back() = Expression(stack.back(), token.op, right);
    }
  }
  return stack.back();
}

Expression AsWritten(const Sum& sum) {
  std::vector<Expression> leaves;
  for (const Token& token : sum) {
    if (IsNumber(token)) leaves.emplace_back(token.number);
  }
  return TreeOf(sum, leaves);
}

// The value of a sum, without checking that its numbers are available.
Result<std::int64_t, Fault> ValueOf(std::span<const Token> sum, Rules rules) {
  std::vector<std::int64_t> stack;
  for (const Token& token : sum) {
    if (IsNumber(token)) {
      stack.push_back(token.number);
    } else {
      const std::int64_t right = stack.back();
      stack.pop_back();
      const auto result = Calculate(stack.back(), token.op, right, rules);
      if (!result) return Fault{result.error(), token.begin, token.end};
      stack.back() = *result;
    }
  }
  return stack.back();
}

// Whether a sum only repeats the known value, as the middle of "6 × 11 + 2 = 66 + 2 = 68" does.
bool Restates(const Sum& sum, std::int64_t value) {
  const auto restated = ValueOf(sum, Rules::kCards);
  return restated && *restated == value;
}

class Checker {
 public:
  Checker(std::span<const Step> steps, std::span<const int> tiles, Rules rules)
      : steps_(steps), pool_(tiles), rules_(rules) {}

  Result<Answer, Fault> Check() && {
    for (; step_ < steps_.size(); ++step_) {
      if (const auto followed = Follow(steps_[step_]); !followed) return InStep(followed.error());
    }
    if (wrong_claim_) return *wrong_claim_;
    return result_;
  }

 private:
  Result<Ok, Fault> Follow(std::span<const Sum> sums) {
    const bool claims_first = sums.size() > 1 && sums.front().size() == 1;
    const Sum* worked = &sums[claims_first ? 1 : 0];
    PARLOUR_TRY(WorkOut(*worked, std::nullopt));
    std::int64_t claimed = result_.value;
    for (const Sum& sum : sums.subspan(claims_first ? 2 : 1)) {
      if (Restates(sum, result_.value)) continue;
      claimed = Claim(sum.front(), *worked);
      if (sum.size() == 1) continue;
      // A running chain, such as "75 × 8 = 600 + 25", carries on from its claim.
      worked = &sum;
      PARLOUR_TRY(WorkOut(sum, result_.expression));
      claimed = result_.value;
    }
    if (claims_first) claimed = Claim(sums.front().front(), *worked);
    pool_.Add(result_.value, claimed, result_.expression);
    return Ok{};
  }

  // Evaluates a sum into result_. Its numbers come from the pool, but `carried` replaces the first.
  Result<Ok, Fault> WorkOut(std::span<const Token> sum, std::optional<Expression> carried) {
    std::vector<Expression> leaves;
    if (carried) leaves.push_back(*std::move(carried));
    for (std::size_t at = leaves.size(); at < sum.size(); ++at) {
      if (!IsNumber(sum[at])) continue;
      const auto leaf = pool_.Take(sum[at].number);
      if (!leaf) return Fault{pool_.WhyUnavailable(sum.subspan(at)), sum[at].begin, sum[at].end};
      leaves.push_back(*leaf);
    }
    const auto value = ValueOf(sum, rules_);
    PARLOUR_TRY(value);
    result_ = {.value = *value, .expression = TreeOf(sum, leaves)};
    return Ok{};
  }

  // Records the first wrong claim, which is reported only if every step turns out to be legal.
  std::int64_t Claim(const Token& claim, const Sum& worked) {
    if (claim.number != result_.value && !wrong_claim_) {
      wrong_claim_ = InStep(
          {Refuse(reason::kWrongArithmetic, "Check {working}: that makes {value}, not {claimed}.",
                  "working"_a = ToString(AsWritten(worked)), "value"_a = result_.value,
                  "claimed"_a = claim.text),
           claim.begin, claim.end});
    }
    return claim.number;
  }

  Fault InStep(Fault fault) const {
    if (steps_.size() > 1) fault.refusal.message.insert(0, fmt::format("Step {}: ", step_ + 1));
    return fault;
  }

  std::span<const Step> steps_;
  Pool pool_;
  Rules rules_;
  std::size_t step_ = 0;
  Answer result_;
  std::optional<Fault> wrong_claim_;
};

}  // namespace

Result<Answer, Fault> CheckSteps(std::span<const Step> steps, std::span<const int> tiles,
                                 Rules rules) {
  return Checker(steps, tiles, rules).Check();
}

}  // namespace parlour::countdown
