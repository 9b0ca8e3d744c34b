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
      <b>{t("shared.rooms.no_other_device_has")}</b>
      <p>{rich("shared.rooms.allow_parlour_through_the", { b })}</p>
      <p>{rich("shared.rooms.put_every_device_on", { b })}</p>
      <p>{rich("shared.rooms.or_turn_on_a", { b })}</p>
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
          <summary>{t("shared.rooms.use_another_address")}</summary>
          <Segmented
            label={t("shared.rooms.this_computers_addresses")}
            help={t("shared.rooms.choose_the_one_on")}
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
