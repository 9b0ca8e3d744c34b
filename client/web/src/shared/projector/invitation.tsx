// How to join the room: its QR code, the server's address and the room's code.
import { isArranged } from "../../api/room_facts";
import { addressToType, isLoopback, joinUrl, sharedOrigin } from "../../api/server_address";
import type { Room } from "../../generated/parlour/v1/room_pb";
import { rich, t } from "../../ui/messages";
import { QrCode } from "../../ui/qr_code";

function caveat(room: Room): string {
  if (room.closedToNewcomers) return t("The room is closed to newcomers.");
  if (isLoopback(sharedOrigin.value)) return t("Only this computer can reach this server.");
  if (room.policy?.membersOnly) return t("Members only: have your own passcode ready.");
  return room.passwordProtected ? t("Ask the host for the password.") : "";
}

export function Invitation({ room }: { room: Room }) {
  if (isArranged(room)) {
    return (
      <section class="screen-invitation">
        <p class="screen-headline">{t("The seats at this table are reserved.")}</p>
      </section>
    );
  }
  return (
    <section class="screen-invitation" aria-label={t("How to join")}>
      <QrCode url={joinUrl(room.code)} />
      <p>
        {rich("Scan, or open {address} and type", {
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
