#include <string>

#include "client/console/games/catalogue.h"
#include "client/console/screen/drawing/shapes.h"
#include "client/console/screen/layout/stage.h"
#include "common/platform/qr_code.h"

namespace parlour::client::screen {
namespace {

Block HowToJoin(const Scene& scene, int width) {
  const v1::Room& room = scene.state.room();
  if (room.closed_to_newcomers()) {
    return Caption({"The room is closed to newcomers.", Style::kWarning}, width);
  }
  if (room.has_arrangement()) return Caption({"Waiting for both players…", Style::kWarning}, width);
  if (room.quick_match()) {
    const bool alone = room.seats_size() < 2;
    return Caption({alone ? "Quick match: waiting for another player…"
                          : "Quick match: the match is about to start.",
                    alone ? Style::kWarning : Style::kGood},
                   width);
  }
  if (scene.invitation.lines.empty()) return Caption({"Others join with this code."}, width);
  Block block;
  for (const std::string& line : scene.invitation.lines) {
    const Style style = line.starts_with(' ') ? Style::kStrong : Style::kPlain;
    block = block + Caption({line, line.starts_with('!') ? Style::kWarning : style}, width);
  }
  return block;
}

}  // namespace

Block LobbyStage(const Scene& scene, Space space) {
  const v1::Room& room = scene.state.room();
  const Block invitation = HowToJoin(scene, space.width);
  const Block game = Caption({UiOf(room.config()).Summary(room.config())}, space.width);
  const auto code = [&](int other_rows) {
    return Centred(LargeType({room.code(), Style::kAccent}, space.Less(0, other_rows)),
                   space.width);
  };
  const Block gap(1);
  const Block label = Caption({"ROOM CODE", Style::kFaint}, space.width);
  const Block words = gap + invitation + gap + game;
  Block full = label + gap + code(Height(words) + 2) + words;
  if (space.height - Height(words) - 2 >= 5) return full;
  const Block heading = space.height - Height(invitation) > 5 ? label : Block();
  return heading + code(Height(heading + invitation)) + invitation;
}

Block LobbyQrCode(const Scene& scene, Space space) {
  const v1::Room& room = scene.state.room();
  if (room.phase() != v1::ROOM_PHASE_LOBBY || room.closed_to_newcomers() ||
      scene.invitation.url.empty() || !space.unicode) {
    return {};
  }
  Block code;
  for (const std::string& row : platform::QrCodeRows(scene.invitation.url)) {
    code.push_back({{row, Style::kQrCode}});
  }
  return FirstThatFits(space, {Block(1) + code, code, {}});
}

}  // namespace parlour::client::screen
