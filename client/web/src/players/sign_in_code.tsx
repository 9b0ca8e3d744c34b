// A sign-in code as a QR code, and as an address and letters to type.
import { addressToType, isLoopback, sharedOrigin } from "../api/server_address";
import { t } from "../ui/messages";
import { QrCode } from "../ui/qr_code";
import "./sign_in_code.css";

export function SignInCode({ code }: { code: string }) {
  return (
    <div class="sign-in-code">
      <QrCode url={`${sharedOrigin.value}/login#${code}`} />
      <p>
        <span>{t("Scan, or open")}</span>{" "}
        <b>
          {addressToType()}
          <wbr />
          /login
        </b>{" "}
        <span>{t("and type")}</span> <code>{code}</code>
      </p>
    </div>
  );
}

/** Warns if the address that comes with a code is of no use on another device. */
export function AddressWarning() {
  if (!isLoopback(sharedOrigin.value)) return null;
  return (
    <p class="notice">
      {t("This address works only on this computer. For other devices, the server must be on their network.")}
    </p>
  );
}
