// How others join a room or a tournament, and a link to its projector page.
import { Presentation } from "lucide-preact";
import { addressToType, isLoopback, sharedOrigin } from "../../api/server_address";
import { CopyButton } from "../../ui/copy_button";
import { lazyPart } from "../../ui/lazy_page";
import { rich, t } from "../../ui/messages";
import { AS_THIS_PLAYER, tournamentPath } from "../../ui/navigation";
import { QrCode } from "../../ui/qr_code";
import "./ways_in.css";

const ConnectionHelp = lazyPart(async () => (await import("./connection_help")).ConnectionHelp);

/** The QR code, the address and the code of the page at `path`. */
export function WaysIn({ code, path }: { code: string; path: string }) {
  const url = sharedOrigin.value + path;
  const letters = [...code].join(" ");
  const label =
    path === tournamentPath(code)
      ? t("shared.rooms.tournament_code_letters", { letters })
      : t("shared.rooms.room_code_letters", { letters });
  return (
    <>
      <div class="invitation">
        <QrCode url={url} />
        <div class="stack">
          <p>
            {rich("shared.rooms.scan_or_openaddress", {
              address: (
                <b class="invitation-address" dir="ltr">
                  {addressToType()}
                </b>
              ),
              muted: (inner) => <span class="muted">{inner}</span>,
            })}
          </p>
          <p class="code-tiles" role="img" dir="ltr" aria-label={label}>
            {[...code].map((letter, index) => (
              <span key={index}>{letter}</span>
            ))}
          </p>
          <div class="row">
            <CopyButton text={url} label={t("shared.rooms.copy_link")} />
            <a class="button small" href={`${path}/screen`} {...AS_THIS_PLAYER}>
              <Presentation /> {t("shared.rooms.projector")}
            </a>
          </div>
        </div>
      </div>
      {isLoopback(location.origin) && <ConnectionHelp />}
    </>
  );
}
