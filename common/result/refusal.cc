#include "common/result/refusal.h"

#include <nlohmann/json.hpp>

namespace parlour {

std::string Counted(std::int64_t count, std::string_view noun) {
  const std::string_view plural = noun.ends_with('s') || noun.ends_with("ch") ? "es" : "s";
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : plural);
}

std::string ArgumentsAsJson(const Arguments& arguments) {
  return nlohmann::json(arguments).dump(-1, ' ', /*ensure_ascii=*/true,
                                        nlohmann::json::error_handler_t::replace);
}

Arguments ArgumentsFromJson(std::string_view json) {
  try {
    return nlohmann::json::parse(json).get<Arguments>();
  } catch (const nlohmann::json::exception&) {
    return {};
  }
}

}  // namespace parlour
