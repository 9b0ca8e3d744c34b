// How others join a room or a tournament, and a link to its projector page.
import { Presentation } from "lucide-preact";
import { addressToType, isLoopback, sharedOrigin } from "../../api/server_address";
import { CopyButton } from "../../ui/copy_button";
import { lazyPart } from "../../ui/lazy_page";
import { t } from "../../ui/messages";
import { AS_THIS_PLAYER } from "../../ui/navigation";
import { QrCode } from "../../ui/qr_code";
import "./ways_in.css";

const ConnectionHelp = lazyPart(async () => (await import("./connection_help")).ConnectionHelp);

/** The QR code, the address and the code of the page at `path`. */
export function WaysIn({ kind, code, path }: { kind: string; code: string; path: string }) {
  const url = sharedOrigin.value + path;
  return (
    <>
      <div class="invitation">
        <QrCode url={url} />
        <div class="stack">
          <p>
            <span class="muted">{t("Scan, or open")}</span>
            <b class="invitation-address">{addressToType()}</b>
          </p>
          <p class="code-tiles" role="img" aria-label={`${kind} code ${[...code].join(" ")}`}>
            {[...code].map((letter, index) => (
              <span key={index}>{letter}</span>
            ))}
          </p>
          <div class="row">
            <CopyButton text={url} label={t("Copy link")} />
            <a class="button small" href={`${path}/screen`} {...AS_THIS_PLAYER}>
              <Presentation /> {t("Projector")}
            </a>
          </div>
        </div>
      </div>
      {isLoopback(location.origin) && <ConnectionHelp />}
    </>
  );
}
