#include "server/games/names.h"

#include <vector>

namespace parlour {

void ForEachPlayer(google::protobuf::Message& message,
                   const std::function<void(v1::Player&)>& visit) {
  if (message.GetDescriptor() == v1::Player::descriptor()) {
    visit(static_cast<v1::Player&>(message));
    return;
  }
  const auto& reflection = *message.GetReflection();
  std::vector<const google::protobuf::FieldDescriptor*> fields;
  reflection.ListFields(message, &fields);
  for (const auto* field : fields) {
    if (field->message_type() == nullptr) continue;
    if (!field->is_repeated()) {
      ForEachPlayer(*reflection.MutableMessage(&message, field), visit);
      continue;
    }
    for (int at = 0; at < reflection.FieldSize(message, field); ++at)
      ForEachPlayer(*reflection.MutableRepeatedMessage(&message, field, at), visit);
  }
}

void RenamePlayers(const Names& names, google::protobuf::Message& message) {
  ForEachPlayer(message, [&](v1::Player& player) {
    if (const auto found = names.find(player.id()); found != names.end())
      player.set_name(found->second.name);
  });
}

}  // namespace parlour
