#include "server/store/room_names.h"

#include "server/room/naming.h"

namespace parlour::store {

void StoreRoomName(Database& database, std::int64_t room_key, const Record& record) {
  const parlour::v1::Event& event = record.event();
  const bool removed = event.removed().hidden();
  if (removed || record.name_given()) {
    const std::string name = removed ? room::kRemovedName : event.player().name();
    database.Run("REPLACE INTO room_names VALUES (?, ?, ?, ?)", room_key, event.player().id(), name,
                 std::int64_t{removed});
  } else if (event.has_joined() || event.has_admitted() ||
             (event.has_renamed() && !event.renamed().forgotten())) {
    database.Run("DELETE FROM room_names WHERE room = ? AND player = ?", room_key,
                 event.player().id());
  }
}

std::optional<std::string> NameInGroup(Database& database, const std::string& player,
                                       const std::string& group) {
  Query row = database.Prepare(
      "SELECT coalesce((SELECT name FROM members WHERE player = id AND group_id = ?), name) "
      "FROM players WHERE id = ?",
      group, player);
  return row.Next() ? std::optional(std::string(row.Bytes(0))) : std::nullopt;
}

Names NamesInRoom(Database& database, std::int64_t room_key, const std::string& group,
                  google::protobuf::Message& message) {
  Names names;
  ForEachPlayer(message, [&](const parlour::v1::Player& player) {
    if (names.contains(player.id())) return;
    Query given =
        database.Prepare("SELECT name, removed FROM room_names WHERE room = ? AND player = ?",
                         room_key, player.id());
    names[player.id()] =
        given.Next()
            ? RoomName{.name = std::string(given.Bytes(0)), .removed = given.Integer(1) != 0}
            : RoomName{.name = NameInGroup(database, player.id(), group).value_or(player.name())};
  });
  return names;
}

}  // namespace parlour::store
