// A sign-in code as a QR code, and as an address and letters to type.
import { addressToType, isLoopback, sharedOrigin } from "../api/server_address";
import { rich, t } from "../ui/messages";
import { QrCode } from "../ui/qr_code";
import "./sign_in_code.css";

const PATH = "/login";

export function SignInCode({ code }: { code: string }) {
  return (
    <div class="sign-in-code">
      <QrCode url={`${sharedOrigin.value}${PATH}#${code}`} />
      <p>
        {rich("players.scan_or_open_address", {
          address: (
            <b dir="ltr">
              {addressToType()}
              <wbr />
              {PATH}
            </b>
          ),
          code: <code dir="ltr">{code}</code>,
          muted: (inner) => <span>{inner}</span>,
        })}
      </p>
    </div>
  );
}

/** Warns if the address that comes with a code is of no use on another device. */
export function AddressWarning() {
  if (!isLoopback(sharedOrigin.value)) return null;
  return <p class="notice">{t("players.this_address_works_only")}</p>;
}
