// Shows a short-lived code that signs this player in on another device.
import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import { AddressWarning, SignInCode } from "../../players/sign_in_code";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialogs/dialog";
import { useLoad } from "../../ui/hooks/use_load";
import { rich, t } from "../../ui/messages";
import { ErrorNotice, Waiting } from "../../ui/notice";

interface Offer {
  code: string;
  expiresAtMs: number;
}

async function createOffer(login: Login): Promise<Offer> {
  const { code, validSeconds } = await api(login.token).players.createSignInCode({});
  return { code, expiresAtMs: Date.now() + validSeconds * 1000 };
}

function useMinutesUntil(timeMs: number): number {
  const minutesLeft = () => Math.ceil((timeMs - Date.now()) / 60_000);
  const [minutes, setMinutes] = useState(minutesLeft);
  useEffect(() => {
    const timer = setInterval(() => setMinutes(minutesLeft()), 1000);
    return () => clearInterval(timer);
  }, [timeMs]);
  return minutes;
}

function OfferedCode({ offer, name }: { offer: Offer; name: string }) {
  const minutes = useMinutesUntil(offer.expiresAtMs);
  if (minutes <= 0) {
    return (
      <p class="notice" role="status">
        {t("account.me.the_passcode_has_run")}
      </p>
    );
  }
  return (
    <>
      <SignInCode code={offer.code} />
      <p class="centre">
        {rich("account.me.it_works_once_within", { minutes, name, b: (inner) => <b>{inner}</b> })}
      </p>
      <AddressWarning />
    </>
  );
}

export function OtherDeviceDialog({ login, onClose }: { login: Login; onClose: () => void }) {
  const [attempt, setAttempt] = useState(0);
  const { value, failure } = useLoad(() => createOffer(login), [attempt]);
  return (
    <Dialog title={t("account.me.play_on_another_device")} onClose={onClose}>
      {value && <OfferedCode key={value.code} offer={value} name={login.name} />}
      {!value && !failure && <Waiting>{t("account.me.making_a_passcode")}</Waiting>}
      <ErrorNotice failure={failure} />
      <Button busy={!value && !failure} onClick={() => setAttempt(attempt + 1)}>
        {t("account.me.make_another_passcode")}
      </Button>
    </Dialog>
  );
}
