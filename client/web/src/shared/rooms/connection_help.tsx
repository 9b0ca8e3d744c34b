// On the server's own computer: a choice of addresses, and what to try if no phone has connected.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { chooseOrigin, loadSharedOrigin, serverInfo, sharedOrigin } from "../../api/server_address";
import { Segmented } from "../../ui/fields";
import { rich, t } from "../../ui/messages";

const PATIENCE_MS = 45_000;
const POLL_MS = 5000;

function Advice() {
  const b = (inner: ComponentChildren) => <b>{inner}</b>;
  return (
    <div class="notice advice stack tight" role="status">
      <b>{t("No other device has connected yet. If phones cannot open the page:")}</b>
      <p>
        {rich(
          "<b>Allow Parlour through the firewall.</b> Windows asks once, in a window that may be behind this one. If you missed it, search the Start menu for “Allow an app through Windows Firewall”, and tick parlour-server for Private and Public.",
          { b },
        )}
      </p>
      <p>
        {rich(
          "<b>Put every device on the same Wi-Fi.</b> Guest and school networks often keep devices apart, and so does a VPN.",
          { b },
        )}
      </p>
      <p>
        {rich(
          "<b>Or turn on a phone’s hotspot</b>, and connect this computer and the other devices to it. The address here then changes. Parlour needs no mobile data.",
          { b },
        )}
      </p>
    </div>
  );
}

export function ConnectionHelp() {
  const [waited, setWaited] = useState(false);
  const { urls = [], reached, fixed } = serverInfo.value ?? {};
  useEffect(() => {
    // The computer may change networks at any time.
    const poll = setInterval(() => void loadSharedOrigin(), POLL_MS);
    const patience = setTimeout(() => setWaited(true), PATIENCE_MS);
    return () => {
      clearInterval(poll);
      clearTimeout(patience);
    };
  }, []);
  if (fixed || urls.length === 0) return null;
  return (
    <>
      {urls.length > 1 && (
        <details class="disclosure">
          <summary>{t("Use another address")}</summary>
          <Segmented
            label={t("This computer’s addresses")}
            help={t("Choose the one on the phones’ network.")}
            choices={urls.map((value) => ({ value, label: new URL(value).hostname }))}
            value={sharedOrigin.value}
            onValue={chooseOrigin}
          />
        </details>
      )}
      {waited && !reached && <Advice />}
    </>
  );
}
