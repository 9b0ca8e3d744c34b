#include "server/games/names.h"

#include <vector>

namespace parlour {

void RenamePlayers(const Names& names, google::protobuf::Message& message) {
  if (message.GetDescriptor() == v1::Player::descriptor()) {
    auto& player = static_cast<v1::Player&>(message);
    if (const auto found = names.find(player.id()); found != names.end())
      player.set_name(found->second.name);
    return;
  }
  const auto& reflection = *message.GetReflection();
  std::vector<const google::protobuf::FieldDescriptor*> fields;
  reflection.ListFields(message, &fields);
  for (const auto* field : fields) {
    if (field->message_type() == nullptr) continue;
    if (!field->is_repeated()) {
      RenamePlayers(names, *reflection.MutableMessage(&message, field));
      continue;
    }
    for (int at = 0; at < reflection.FieldSize(message, field); ++at)
      RenamePlayers(names, *reflection.MutableRepeatedMessage(&message, field, at));
  }
}

}  // namespace parlour
