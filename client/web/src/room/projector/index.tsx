// The page for a shared screen: it gets into the room, asking for passwords if it must, and then shows it.
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Failure } from "../../api/failure";
import { tabLogin } from "../../api/logins";
import { RoomSession } from "../../api/room_session";
import { GroupOnly } from "../../shared/projector/group_only";
import { Screen } from "../../shared/projector/screen";
import { Button } from "../../ui/button";
import { useLoad } from "../../ui/hooks/use_load";
import { showIn } from "../../ui/language";
import { t } from "../../ui/messages";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";
import { admit, type Admission, type Passwords } from "./admission";
import { PasswordForm } from "./password_form";

export function ProjectorPage({ code }: { code: string }) {
  const [passwords, setPasswords] = useState<Passwords>({ server: "", room: "" });
  const [waiting, setWaiting] = useState(false);
  const [asking] = useState(() => new AbortController());
  useEffect(() => () => asking.abort(), []);
  const wait = { signal: asking.signal, onWaiting: () => setWaiting(true) };
  const { value, failure } = useLoad(
    () => admit(code, passwords, wait),
    [code, passwords, tabLogin.value?.token],
  );
  if (value) return <Watching {...value} />;
  return (
    <Page title={t("room.projector.show_room_code", { code })} width="narrow">
      {failure ? (
        <Refused failure={failure} passwords={passwords} onRetry={setPasswords} />
      ) : (
        <Waiting>
          {waiting ? t("room.projector.waiting_for_the_host") : t("room.projector.finding_the_room")}
        </Waiting>
      )}
    </Page>
  );
}

interface RefusedProps {
  failure: Failure;
  passwords: Passwords;
  onRetry: (passwords: Passwords) => void;
}

function Refused({ failure, passwords, onRetry }: RefusedProps) {
  const ask = (which: keyof Passwords, label: string) => (
    <PasswordForm
      label={label}
      failure={passwords[which] ? failure : undefined}
      onPassword={(password) => onRetry({ ...passwords, [which]: password })}
    />
  );
  if (failure.reason === "NOT_A_MEMBER") return <GroupOnly />;
  if (failure.reason === "BAD_SERVER_PASSWORD") return ask("server", t("room.projector.server_password"));
  if (failure.reason === "BAD_ROOM_PASSWORD") return ask("room", t("room.projector.room_password"));
  return (
    <>
      <ErrorNotice failure={failure} />
      <Button onClick={() => onRetry({ ...passwords })}>{t("room.projector.try_again")}</Button>
    </>
  );
}

function Watching({ room, token }: Admission) {
  const session = useMemo(() => new RoomSession(room, token), [room, token]);
  useEffect(() => () => session.close(), [session]);
  const hostsLanguage = session.room.value.policy?.language;
  useEffect(() => showIn(hostsLanguage ?? ""), [hostsLanguage]);
  return <Screen session={session} />;
}
