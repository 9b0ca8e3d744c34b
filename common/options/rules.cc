#include "common/options/rules.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "common/text/text.h"

namespace parlour::options {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

// One option of a message, read and written as a number whatever its type.
class Option {
 public:
  Option(Message& message, std::string_view path)
      : owner_(&message), field_(&FieldAt(*message.GetDescriptor(), path)) {
    if (const auto dot = path.find('.'); dot != std::string_view::npos)
      owner_ = message.GetReflection()->MutableMessage(
          &message, &FieldAt(*message.GetDescriptor(), path.substr(0, dot)));
  }

  const FieldDescriptor& field() const { return *field_; }
  bool IsSet() const { return owner_->GetReflection()->HasField(*owner_, field_); }
  void Clear() { owner_->GetReflection()->ClearField(owner_, field_); }

  int Get() const {
    const auto& fields = *owner_->GetReflection();
    if (field_->type() == FieldDescriptor::TYPE_BOOL)
      return fields.GetBool(*owner_, field_) ? 1 : 0;
    return field_->enum_type() != nullptr ? fields.GetEnumValue(*owner_, field_)
                                          : fields.GetInt32(*owner_, field_);
  }

  void Set(int value) {
    const auto& fields = *owner_->GetReflection();
    if (field_->type() == FieldDescriptor::TYPE_BOOL) {
      fields.SetBool(owner_, field_, value != 0);
    } else if (field_->enum_type() != nullptr) {
      fields.SetEnumValue(owner_, field_, value);
    } else {
      fields.SetInt32(owner_, field_, value);
    }
  }

 private:
  Message* owner_;
  const FieldDescriptor* field_;
};

Refusal Conflict(const Rule& rule, const FieldDescriptor& field, Message& message) {
  const std::string usual = rule.usual ? "other than " + ValueName(field, *rule.usual) + " " : "";
  if (rule.in_tournaments) {
    return {reason::kBadConfig,
            fmt::format("The option {} cannot be set {}in a tournament.", field.name(), usual),
            {{"option", std::string(field.name())}}};
  }
  const Option other(message, rule.when.option);
  return Refuse(
      reason::kBadConfig, "The option {option} cannot be chosen while {other} is {other_value}.",
      "option"_a = field.name(), "other"_a = other.field().name(),
      "other_value"_a = ValueName(other.field(), other.Get()), "detail"_a = "option_conflict");
}

Result<> CheckRange(const Rule& rule, const Option& option, Message& message) {
  const int value = option.Get();
  const FieldDescriptor& field = option.field();
  if (const auto* type = field.enum_type()) {
    if (type->FindValueByNumber(value) != nullptr) return Ok{};
    return UnknownEnumValue(reason::kBadConfig, *type, field.name(), std::to_string(value));
  }
  if (value < rule.least || value > rule.most) {
    return Refuse(reason::kBadConfig,
                  "The option {option} must be from {least} to {most}, not {value}.",
                  "option"_a = field.name(), "least"_a = rule.least, "most"_a = rule.most,
                  "value"_a = value, "detail"_a = "option_range");
  }
  if (rule.at_most.empty()) return Ok{};
  const Option limit(message, rule.at_most);
  if (!limit.IsSet() || value <= limit.Get()) return Ok{};
  if (rule.when.option.empty()) {
    return Refuse(
        reason::kBadConfig,
        "The option {option} cannot be more than {limit}, which is {most}. It is {value}.",
        "option"_a = field.name(), "limit"_a = limit.field().name(), "most"_a = limit.Get(),
        "value"_a = value, "detail"_a = "option_too_large");
  }
  return Refuse(reason::kBadConfig,
                "The option {option} cannot be more than {limit}, which is {most}, while {other} "
                "is on. It is {value}.",
                "option"_a = field.name(), "limit"_a = limit.field().name(), "most"_a = limit.Get(),
                "other"_a = Option(message, rule.when.option).field().name(), "value"_a = value,
                "detail"_a = "option_too_large");
}

Result<> ApplyRule(const Rule& rule, Message& message) {
  Option option(message, rule.option);
  if (rule.effect == kOnlyDefault && option.IsSet() && (!rule.usual || option.Get() != *rule.usual))
    return Conflict(rule, option.field(), message);
  if (rule.usual && (rule.effect == kIgnored || !option.IsSet())) option.Set(*rule.usual);
  if (rule.effect != v1::OPTION_EFFECT_RANGE || !option.IsSet()) return Ok{};
  return CheckRange(rule, option, message);
}

}  // namespace

Result<Ok, Broken> Apply(std::span<const Rule> rules, Message& message) {
  std::set<std::string_view> done;
  for (const Rule& rule : rules) {
    const Condition& when = rule.when;
    if (!when.option.empty() && (Option(message, when.option).Get() == when.value) == when.negated)
      continue;
    if (!done.insert(rule.option).second) continue;
    if (const auto applied = ApplyRule(rule, message); !applied)
      return Broken{rule, applied.error()};
  }
  return Ok{};
}

bool Clear(Message& message, std::string_view path) {
  Option option(message, path);
  const bool was_set = option.IsSet();
  option.Clear();
  return was_set;
}

const FieldDescriptor& FieldAt(const google::protobuf::Descriptor& type, std::string_view path) {
  const auto dot = path.find('.');
  const FieldDescriptor& first = *type.FindFieldByName(std::string(path.substr(0, dot)));
  return dot == std::string_view::npos ? first
                                       : FieldAt(*first.message_type(), path.substr(dot + 1));
}

std::string ValueName(const FieldDescriptor& field, int value) {
  if (field.type() == FieldDescriptor::TYPE_BOOL) return value != 0 ? "on" : "off";
  const auto* type = field.enum_type();
  if (type == nullptr) return std::to_string(value);
  const auto prefix = type->value(0)->name().rfind('_') + 1;
  std::string name = Folded(type->FindValueByNumber(value)->name().substr(prefix));
  std::ranges::replace(name, '_', '-');
  return name;
}

Refusal UnknownEnumValue(Reason reason, const google::protobuf::EnumDescriptor& type,
                         std::string_view field, std::string_view value) {
  std::vector<std::string> names;
  for (int index = 1; index < type.value_count(); ++index)
    names.emplace_back(type.value(index)->name());
  return Refuse(reason,
                "This server does not know the value {value} of {field}. It takes {choices}.",
                "value"_a = Excerpt(value), "field"_a = field,
                "choices"_a = fmt::format("{}", fmt::join(names, ", ")));
}

}  // namespace parlour::options
