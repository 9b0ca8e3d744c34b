// How to join the room: its QR code, the server's address and the room's code.
import { isArranged } from "../../api/room_facts";
import { addressToType, isLoopback, joinUrl, sharedOrigin } from "../../api/server_address";
import type { Room } from "../../generated/parlour/v1/room_pb";
import { rich, t } from "../../ui/messages";
import { QrCode } from "../../ui/qr_code";

function caveat(room: Room): string {
  if (room.closedToNewcomers) return t("shared.projector.the_room_is_closed");
  if (isLoopback(sharedOrigin.value)) return t("shared.projector.only_this_computer_can");
  if (room.policy?.membersOnly) return t("shared.projector.members_only_have_your");
  return room.passwordProtected ? t("shared.projector.ask_the_host_for") : "";
}

export function Invitation({ room }: { room: Room }) {
  if (isArranged(room)) {
    return (
      <section class="screen-invitation">
        <p class="screen-headline">{t("shared.projector.the_seats_at_this")}</p>
      </section>
    );
  }
  return (
    <section class="screen-invitation" aria-label={t("shared.projector.how_to_join")}>
      <QrCode url={joinUrl(room.code)} />
      <p>
        {rich("shared.projector.scan_or_open_address", {
          address: (
            <strong class="screen-address" dir="ltr">
              {addressToType()}
            </strong>
          ),
        })}
      </p>
      <p class="screen-code" dir="ltr">
        {room.code}
      </p>
      {caveat(room) && <p class="screen-caveat">{caveat(room)}</p>}
    </section>
  );
}

export function SmallInvitation({ room }: { room: Room }) {
  if (room.closedToNewcomers || isArranged(room)) return null;
  return (
    <div class="screen-small-invitation">
      <p>
        <span dir="ltr">{addressToType()}</span>
        <strong class="screen-code" dir="ltr">
          {room.code}
        </strong>
      </p>
      <QrCode url={joinUrl(room.code)} />
    </div>
  );
}
