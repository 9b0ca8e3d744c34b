// Asks who is joining: for a slip's code in a group's room, and otherwise for a name.
import { useEffect, useRef, useState } from "preact/hooks";
import { failureOf, type Failure } from "../../api/failure";
import { deviceId, joinWhenLetIn, type JoinRequest } from "../../api/join_room";
import { tabLogin, type Login } from "../../api/logins";
import { findPlace, guestsWithPlaces, type Membership } from "../../api/places";
import { tabStorage } from "../../ui/storage";
import type { CheckRoomCodeResponse } from "../../generated/parlour/v1/room_service_pb";
import { CodeSignInForm } from "../../players/code_sign_in_form";
import { SignInForm } from "../../players/sign_in_form";
import { Button } from "../../ui/button";
import { TextField, Toggle } from "../../ui/fields";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import { navigate, route } from "../../ui/navigation";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";
import { outsideGroup } from "../../ui/words";

/** The request to which the host has yet to agree. It is saved, so that a reload goes on waiting. */
const WAITING_REQUEST = "waiting-request";

interface JoinFormProps {
  code: string;
  /** Absent if the server would not say. The form then asks for a name, and links to the form for a code. */
  terms: CheckRoomCodeResponse | undefined;
  onJoined: (membership: Membership) => void;
}

function leadFor(
  login: Login | undefined,
  asksCode: boolean,
  terms: JoinFormProps["terms"],
): string | undefined {
  if (asksCode) return t("room.join.this_room_is_for");
  if (!login) return t("room.join.type_the_name_that");
  return login.kind === "member" && terms?.forGroup === false ? outsideGroup(login.outsideName) : undefined;
}

export function JoinForm({ code, terms, onJoined }: JoinFormProps) {
  const login = tabLogin.value;
  const forGroup = terms?.forGroup === true;
  const [asGuest, setAsGuest] = useState(false);
  const asksCode = forGroup && !asGuest && (!login || login.kind === "guest");
  const [password, setPassword] = useState<string>();
  const [spectate, setSpectate] = useState<boolean>();
  const watches = (player?: Login) => spectate ?? (forGroup && player?.kind === "organiser");
  const watchInstead = useRef(false);
  const [waiting, setWaiting] = useState(false);
  const asking = useRef<AbortController>();
  useEffect(() => () => asking.current?.abort(), []);
  // The code's form is replaced once it has signed somebody in, so it cannot show how their joining went.
  const afterCode = useAction();

  useEffect(() => {
    const saved = tabStorage.read<JoinRequest>(WAITING_REQUEST);
    if (login && saved?.room === code) afterCode.run(() => join(login, saved));
  }, []);

  function showWaiting(request: JoinRequest) {
    tabStorage.write(WAITING_REQUEST, request);
    // With "?new" in the address, a reload would ask who is joining.
    if (route.value.search) navigate(`/${code}`, { replace: true });
    setWaiting(true);
  }

  async function join(player: Login, saved?: JoinRequest) {
    try {
      // Joining again would put somebody who is watching into a seat.
      const place = await findPlace(player, code);
      if (place) return onJoined(place);
      const request = saved ?? {
        room: code,
        password,
        spectate: watches(player) || watchInstead.current,
        device: deviceId(),
      };
      const { signal } = (asking.current = new AbortController());
      const room = await joinWhenLetIn(player.token, request, {
        signal,
        onWaiting: () => signal.aborted || showWaiting(request),
      });
      if (room) onJoined({ login: player, room });
    } catch (error) {
      watchInstead.current = false;
      if (failureOf(error).reason !== "BAD_ROOM_PASSWORD" || password !== undefined) throw error;
      setPassword("");
    } finally {
      tabStorage.write(WAITING_REQUEST, undefined);
      setWaiting(false);
    }
  }

  function alternatives({ reason }: Failure) {
    if (reason === "ROOM_FULL" && !watches(login)) {
      return (
        <Button type="submit" onClick={() => (watchInstead.current = true)}>
          {t("room.join.watch_instead")}
        </Button>
      );
    }
    if (reason === "NOT_A_MEMBER") {
      return (
        <a class="button" href={`/login?next=/${code}`}>
          {t("room.join.sign_in_with_my")}
        </a>
      );
    }
    return (
      reason === "ROOM_NOT_FOUND" && (
        <a class="button" href="/">
          {t("room.join.try_another_room_code")}
        </a>
      )
    );
  }

  return (
    <Page
      title={t("room.join.join_room_code", { code })}
      lead={!waiting && leadFor(login, asksCode, terms)}
      width="narrow"
    >
      {waiting && (
        <div class="card stack centre">
          <h2>{t("room.join.nearly_there")}</h2>
          <Waiting>{t("room.join.waiting_for_the_host")}</Waiting>
          <small>{t("room.join.keep_this_page_open")}</small>
        </div>
      )}
      {login && <ErrorNotice failure={afterCode.failure} />}
      <div class="card" hidden={waiting}>
        {asksCode ? (
          <CodeSignInForm
            action={t("room.join.join")}
            onSignedIn={(player) => afterCode.run(() => join(player))}
          />
        ) : (
          <SignInForm
            action={t("room.join.join")}
            likely={guestsWithPlaces(code)}
            autoFocus
            onSignedIn={join}
            alternatives={alternatives}
          >
            {asGuest && <p class="notice">{t("room.join.a_guests_points_do")}</p>}
            {password !== undefined && (
              <TextField
                label={t("room.join.room_password")}
                help={t("room.join.this_room_has_a")}
                type="password"
                value={password}
                onValue={setPassword}
                required
                autoFocus
              />
            )}
          </SignInForm>
        )}
      </div>
      {asksCode && !terms.membersOnly && (
        <Button onClick={() => setAsGuest(true)}>{t("room.join.i_have_no_slip")}</Button>
      )}
      {!waiting && !asksCode && (
        <Toggle
          label={t("room.join.only_watch")}
          help={t("room.join.follow_the_game_without")}
          value={watches(login)}
          onValue={setSpectate}
        />
      )}
    </Page>
  );
}
