#include "common/games/countdown/method.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <tuple>
#include <utility>
#include <vector>

namespace parlour::countdown {
namespace {

// A tile, a sum of any number of terms, or a product of any number of factors. No part has the
// kind of its parent, so grouping is lost. The parts are sorted, so order is lost too.
struct Term {
  enum class Kind : std::uint8_t { kTile, kSum, kProduct };

  Kind kind = Kind::kTile;
  std::int64_t value = 0;  // Never negative.
  bool inverse = false;    // Its parent subtracts it, or divides by it.
  std::vector<Term> parts;
  std::string text;  // Without `inverse`. Set by Normalise.
};

void AddPart(Term part, bool inverse, Term& whole) {
  if (part.kind != whole.kind) {
    part.inverse = inverse;
    whole.parts.push_back(std::move(part));
    return;
  }
  for (Term& inner : part.parts) {
    inner.inverse = inner.inverse != inverse;
    whole.parts.push_back(std::move(inner));
  }
}

// Returns the term, and the expression's value with its sign. A negative sum is turned round, so
// that (3 - 7) × (2 - 5) is the same as (7 - 3) × (5 - 2).
std::pair<Term, std::int64_t> Flatten(const Expression& expression) {
  if (expression.is_number()) return {{.value = expression.number()}, expression.number()};
  auto [left, left_value] = Flatten(expression.left());
  auto [right, right_value] = Flatten(expression.right());
  const Operator op = expression.op();
  const std::int64_t value = *Calculate(left_value, op, right_value, Rules::kCards);
  const bool sum = op <= Operator::kSubtract;
  Term whole{.kind = sum ? Term::Kind::kSum : Term::Kind::kProduct, .value = std::abs(value)};
  whole.parts.reserve(left.parts.size() + right.parts.size() + 2);
  const bool takes_away = (right_value < 0) != (op == Operator::kSubtract);
  AddPart(std::move(left), sum && (left_value < 0) != (value < 0), whole);
  AddPart(std::move(right), sum ? takes_away != (value < 0) : op == Operator::kDivide, whole);
  return {std::move(whole), value};
}

// The place of the first chosen part that matches, or else the number of parts.
std::size_t FindChosen(const Term& whole, unsigned chosen, std::int64_t value, bool inverse) {
  for (std::size_t at = 0; at < whole.parts.size(); ++at) {
    const Term& part = whole.parts[at];
    if (((chosen >> at) & 1U) != 0 && part.value == value && part.inverse == inverse) return at;
  }
  return whole.parts.size();
}

// Removes the chosen parts if they cancel out, or if all that they do is to turn one of them round,
// as in 10 - 5. `chosen` has a bit for each part.
bool RemoveIfIdle(Term& whole, unsigned chosen) {
  const bool sum = whole.kind == Term::Kind::kSum;
  std::array<std::int64_t, 2> totals{sum ? 0 : 1, sum ? 0 : 1};  // Direct and inverse.
  const auto is_chosen = [chosen](std::size_t at) { return ((chosen >> at) & 1U) != 0; };
  bool leaves_direct_part = false;
  for (std::size_t at = 0; at < whole.parts.size(); ++at) {
    const Term& part = whole.parts[at];
    std::int64_t& total = totals[part.inverse ? 1 : 0];
    if (is_chosen(at)) total = sum ? total + part.value : total * part.value;
    leaves_direct_part = leaves_direct_part || (!is_chosen(at) && !part.inverse);
  }
  const bool inverse = totals[1] > totals[0];
  const auto [small, large] = std::minmax(totals[0], totals[1]);
  if (!sum && (small == 0 || large % small != 0)) return false;
  const std::int64_t net = sum ? large - small : large / small;
  const std::size_t turned = FindChosen(whole, chosen, net, !inverse);
  if (small == large ? !leaves_direct_part : turned == whole.parts.size()) return false;

  for (std::size_t at = whole.parts.size(); at-- > 0;) {
    if (small != large && at == turned) {
      whole.parts[at].inverse = inverse;
    } else if (is_chosen(at)) {
      whole.parts.erase(whole.parts.begin() + static_cast<std::ptrdiff_t>(at));
    }
  }
  return true;
}

// The fewest parts go first, so that as much of the working as possible stays.
bool RemoveIdleParts(Term& whole) {
  for (int count = 1; count <= std::ssize(whole.parts); ++count) {
    for (unsigned chosen = 1; chosen < 1U << whole.parts.size(); ++chosen) {
      if (std::popcount(chosen) == count && RemoveIfIdle(whole, chosen)) return true;
    }
  }
  return false;
}

// A quotient of 1 is the same either way up, so it is turned to have its first text on top.
void SortParts(Term& whole) {
  if (whole.kind == Term::Kind::kProduct && whole.value == 1 &&
      std::ranges::min_element(whole.parts, {}, &Term::text)->inverse) {
    for (Term& part : whole.parts) part.inverse = !part.inverse;
  }
  std::ranges::sort(whole.parts, {},
                    [](const Term& part) { return std::tie(part.inverse, part.text); });
}

// Removes what does nothing, sorts the parts and writes the text. Returns whether it removed any.
bool Normalise(Term& term) {
  if (term.kind == Term::Kind::kTile) {
    term.text = std::to_string(term.value);
    return false;
  }
  bool removed = false;
  for (Term& part : term.parts) removed = Normalise(part) || removed;
  if (removed) {
    // A part may now have the kind of its parent.
    for (Term& part : std::exchange(term.parts, {})) {
      const bool inverse = part.inverse;
      AddPart(std::move(part), inverse, term);
    }
  }
  SortParts(term);
  if (RemoveIdleParts(term)) {
    if (term.parts.size() == 1) {
      Term only = std::move(term.parts.front());
      only.inverse = term.inverse;
      term = std::move(only);
    }
    Normalise(term);
    return true;
  }
  const std::string_view signs = term.kind == Term::Kind::kSum ? "+-" : "*/";
  term.text = "(";
  for (const Term& part : term.parts) {
    if (&part != term.parts.data()) term.text += signs[part.inverse ? 1 : 0];
    term.text += part.text;
  }
  term.text += ')';
  return removed;
}

}  // namespace

Method MethodOf(const Expression& expression) {
  auto [term, value] = Flatten(expression);
  const bool had_idle_step = Normalise(term);
  return {value < 0 ? "-" + term.text : std::move(term.text), had_idle_step};
}

}  // namespace parlour::countdown
