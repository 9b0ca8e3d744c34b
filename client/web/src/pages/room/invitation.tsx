// How others join: the QR code, the address and the code, and a link to the projector page.
import { Presentation } from "lucide-preact";
import { addressToType, isLoopback, sharedOrigin } from "../../api/server_address";
import { CopyButton } from "../../ui/copy_button";
import { AS_THIS_PLAYER } from "../../ui/navigation";
import { QrCode } from "../../ui/qr_code";
import "./invitation.css";
import { useRoom } from "./room_context";

/** The QR code, the address and the code of the page at `path`. */
export function WaysIn({ kind, code, path }: { kind: string; code: string; path: string }) {
  const url = sharedOrigin.value + path;
  return (
    <div class="invitation">
      <QrCode url={url} />
      <div class="stack">
        <p>
          <span class="muted">Scan, or open</span>
          <b class="invitation-address">{addressToType()}</b>
        </p>
        <p class="code-tiles" role="img" aria-label={`${kind} code ${[...code].join(" ")}`}>
          {[...code].map((letter, index) => (
            <span key={index}>{letter}</span>
          ))}
        </p>
        <div class="row">
          <CopyButton text={url} label="Copy link" />
          <a class="button small" href={`${path}/screen`} {...AS_THIS_PLAYER}>
            <Presentation /> Projector
          </a>
        </div>
      </div>
    </div>
  );
}

export function Invitation() {
  const { room } = useRoom();
  return (
    <div class="stack">
      <WaysIn kind="Room" code={room.code} path={`/${room.code}`} />
      {room.closedToNewcomers && <p class="notice">The room is closed to newcomers.</p>}
      {room.policy?.membersOnly && (
        <p class="notice">Only members may join. Each signs in with their own code.</p>
      )}
      {room.passwordProtected && <p class="notice">Newcomers also need the room’s password.</p>}
      {isLoopback(sharedOrigin.value) && (
        <small class="centre">This address works only on this computer.</small>
      )}
    </div>
  );
}
