// The interface to the storage of groups.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "parlour/v1/group_service.pb.h"
#include "server/games/game.h"

namespace parlour {

struct MarkPage {
  std::vector<v1::Mark> marks;
  std::int64_t next_after = 0;  // 0 on the last page.
};

class GroupStore {
 public:
  virtual ~GroupStore() = default;

  // Its members have their codes and points, but no rank or order.
  virtual Result<std::optional<v1::Group>> Find(const std::string& group) = 0;

  // Those that the player runs or belongs to, by name and without members.
  virtual Result<std::vector<v1::Group>> GroupsOf(const std::string& player) = 0;

  virtual Result<bool> IsMember(const std::string& group, const std::string& player) = 0;

  // Makes or renames the group, and adds the members that it lists, as new players.
  virtual Result<> Save(const v1::Group& group) = 0;

  // This also deletes the member's tokens.
  virtual Result<> ReplaceCode(const std::string& player, const std::string& code) = 0;

  virtual Result<> Drop(const std::string& group, const std::string& player) = 0;
  virtual Result<> Delete(const std::string& group) = 0;

  // The members' marks from this Unix time on, oldest first.
  virtual Result<MarkPage> Marks(const std::string& group, Time since, std::int64_t after,
                                 int limit) = 0;
};

}  // namespace parlour
