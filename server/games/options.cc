#include "server/games/options.h"

#include <fmt/format.h>

#include "common/text/text.h"

namespace parlour {

Result<> ResolveNumbers(google::protobuf::Message& config,
                        std::initializer_list<NumberOption> options) {
  const auto& fields = *config.GetReflection();
  for (const auto& [name, default_value, low, high] : options) {
    const auto* field = config.GetDescriptor()->FindFieldByName(name);
    if (!fields.HasField(config, field)) fields.SetInt32(&config, field, default_value);
    const int value = fields.GetInt32(config, field);
    if (value < low || value > high) {
      return Refuse(reason::kBadConfig, "The option {} must be from {} to {}, not {}.", name, low,
                    high, value);
    }
  }
  return Ok{};
}

Refusal UnknownEnumValue(Reason reason, const google::protobuf::EnumDescriptor& type,
                         std::string_view field, std::string_view value) {
  std::vector<std::string> names;
  for (int index = 1; index < type.value_count(); ++index)
    names.emplace_back(type.value(index)->name());
  return Refuse(reason, "This server does not know the value {} of {}. It takes {}.",
                Excerpt(value), field, fmt::join(names, ", "));
}

Result<> ResolveEnums(google::protobuf::Message& config) {
  const auto& fields = *config.GetReflection();
  for (int index = 0; index < config.GetDescriptor()->field_count(); ++index) {
    const auto* field = config.GetDescriptor()->field(index);
    if (field->enum_type() == nullptr) continue;
    const int value = fields.GetEnumValue(config, field);
    if (value == 0) fields.SetEnumValue(&config, field, 1);
    if (field->enum_type()->FindValueByNumber(value) == nullptr) {
      return UnknownEnumValue(reason::kBadConfig, *field->enum_type(),
                              fmt::format("the option {}", field->name()), std::to_string(value));
    }
  }
  return Ok{};
}

}  // namespace parlour
