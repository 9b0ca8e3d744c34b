#include "client/console/api/clean_message.h"

#include <google/protobuf/descriptor.h>

#include <vector>

#include "common/text/text.h"

namespace parlour::client {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

void CleanStrings(Message& message, const FieldDescriptor* field) {
  const auto& access = *message.GetReflection();
  if (!field->is_repeated()) {
    access.SetString(&message, field, CleanLine(access.GetString(message, field)));
    return;
  }
  for (int index = 0; index < access.FieldSize(message, field); ++index) {
    access.SetRepeatedString(&message, field, index,
                             CleanLine(access.GetRepeatedString(message, field, index)));
  }
}

void GatherParts(Message& message, const FieldDescriptor* field, std::vector<Message*>& parts) {
  const auto& access = *message.GetReflection();
  if (!field->is_repeated()) {
    parts.push_back(access.MutableMessage(&message, field));
    return;
  }
  for (int index = 0; index < access.FieldSize(message, field); ++index) {
    parts.push_back(access.MutableRepeatedMessage(&message, field, index));
  }
}

}  // namespace

void CleanMessage(Message& message) {
  std::vector<Message*> parts = {&message};
  while (!parts.empty()) {
    Message& part = *parts.back();
    parts.pop_back();
    std::vector<const FieldDescriptor*> fields;
    part.GetReflection()->ListFields(part, &fields);
    for (const FieldDescriptor* field : fields) {
      if (field->type() == FieldDescriptor::TYPE_STRING) CleanStrings(part, field);
      if (field->type() == FieldDescriptor::TYPE_MESSAGE) GatherParts(part, field, parts);
    }
  }
}

}  // namespace parlour::client
