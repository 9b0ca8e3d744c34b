// How others join: the QR code, the address and the code, and a link to the projector page.
import { Check, Copy, Presentation } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { addressToType, isLoopback, joinUrl, sharedOrigin } from "../../api/server_address";
import { Button } from "../../ui/button";
import { QrCode } from "../../ui/qr_code";
import "./invitation.css";
import { useRoom } from "./room_context";

function CopyButton({ text }: { text: string }) {
  const source = useRef<HTMLSpanElement>(null);
  const [copied, setCopied] = useState(false);
  // Plain http has no clipboard API, so this copies a selection.
  function copy() {
    if (source.current) getSelection()?.selectAllChildren(source.current);
    setCopied(document.execCommand("copy"));
    getSelection()?.removeAllRanges();
  }
  return (
    <>
      <Button size="small" onClick={copy} onBlur={() => setCopied(false)} aria-live="polite">
        {copied ? <Check /> : <Copy />} {copied ? "Copied" : "Copy link"}
      </Button>
      <span ref={source} class="visually-hidden" aria-hidden="true">
        {text}
      </span>
    </>
  );
}

export function Invitation() {
  const { room } = useRoom();
  const url = joinUrl(room.code);
  return (
    <div class="stack">
      <div class="invitation">
        <QrCode url={url} />
        <div class="stack">
          <p>
            <span class="muted">Scan, or open</span>
            <b class="invitation-address">{addressToType()}</b>
          </p>
          <p class="code-tiles" role="img" aria-label={`Room code ${[...room.code].join(" ")}`}>
            {[...room.code].map((letter, index) => (
              <span key={index}>{letter}</span>
            ))}
          </p>
          <div class="row">
            <CopyButton text={url} />
            <a class="button small" href={`/${room.code}/screen`} target="_blank">
              <Presentation /> Projector
            </a>
          </div>
        </div>
      </div>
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
