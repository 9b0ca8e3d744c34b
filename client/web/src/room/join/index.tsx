// The page at a room's address. It shows the room if this tab's player is in it, and otherwise the way in.
import { useEffect, useState } from "preact/hooks";
import { failureOf, isTemporary, type Failure } from "../../api/failure";
import { checkRoomCode } from "../../api/join_room";
import { tabLogin } from "../../api/logins";
import { findPlace, rememberPlace, type Membership } from "../../api/places";
import { sleep } from "../../api/retry";
import { sharersOf } from "../../api/sharers";
import { selectLogin } from "../../api/sign_in";
import type { CheckRoomCodeResponse } from "../../generated/parlour/v1/room_service_pb";
import { useLogin } from "../../players/use_login";
import { arrangedFrom } from "../../shared/rooms/join_arranged";
import { lazyPage } from "../../ui/lazy_page";
import { loadLaterMessages, t } from "../../ui/messages";
import { navigate, route } from "../../ui/navigation";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page, useTitle } from "../../ui/page";
import "./join.css";
import { JoinForm } from "./join_form";

const loadRoomPage = async () => (await import("../play")).RoomPage;
const RoomPage = lazyPage(loadRoomPage);
const OneDevicePage = lazyPage(async () => (await import("../one_device")).OneDevicePage);

const RETRY_MS = 500;

type Arrival =
  { membership: Membership } | { terms: CheckRoomCodeResponse | undefined } | { failure: Failure };

async function arrive(code: string): Promise<Arrival> {
  const membership = tabLogin.value && (await findPlace(tabLogin.value, code));
  return membership ? { membership } : { terms: await checkRoomCode(code) };
}

function Returning({ code }: { code: string }) {
  useTitle(t("room.join.room_code", { code }));
  return (
    <main class="returning">
      <h1 class="visually-hidden">{t("room.join.room_code", { code })}</h1>
      <Waiting>{t("room.join.connecting_to_room_code", { code })}</Waiting>
    </main>
  );
}

function NoRoom({ code, failure }: { code: string; failure: Failure }) {
  return (
    <Page
      title={
        failure.reason === "ROOM_NOT_FOUND"
          ? t("room.join.room_code_is_not", { code })
          : t("room.join.room_code", { code })
      }
      width="narrow"
    >
      <ErrorNotice failure={failure} />
      <a class="button" href="/">
        {t("room.join.try_another_room_code")}
      </a>
    </Page>
  );
}

export function JoinPage({ code }: { code: string }) {
  const login = useLogin();
  const [arrival, setArrival] = useState<Arrival>();
  const membership = arrival && "membership" in arrival ? arrival.membership : undefined;
  const signedOut = membership && membership.login.id !== login?.id;
  const searching = !arrival || signedOut;

  function show(next: Arrival) {
    if ("membership" in next) {
      rememberPlace(next.membership.room, next.membership.login);
      navigate(`/${code}`, { replace: true });
    }
    setArrival(next);
  }

  useEffect(() => {
    if (!searching) return;
    // Whoever takes over the device cannot join a room that was made for somebody else.
    const origin = membership && arrangedFrom(membership.room);
    if (origin) return navigate(origin, { replace: true });
    if (route.value.searchParams.has("new")) selectLogin(undefined);
    let wanted = true;
    const search = (): Promise<unknown> =>
      arrive(code).then(
        (next) => wanted && show(next),
        (error: unknown) => {
          const failure = failureOf(error);
          return wanted && (isTemporary(failure) ? sleep(RETRY_MS).then(search) : show({ failure }));
        },
      );
    void search();
    return () => (wanted = false);
  }, [searching]);

  // The room's own page is fetched while the player types their name.
  useEffect(() => {
    const prefetch = () =>
      void loadLaterMessages()
        .then(loadRoomPage)
        .catch(() => undefined);
    addEventListener("input", prefetch, { once: true });
    return () => removeEventListener("input", prefetch);
  }, []);

  if (!arrival || signedOut) return <Returning code={code} />;
  if ("failure" in arrival) return <NoRoom code={code} failure={arrival.failure} />;
  if ("terms" in arrival)
    return <JoinForm code={code} terms={arrival.terms} onJoined={(membership) => show({ membership })} />;
  const sharers = sharersOf(arrival.membership.room.id);
  if (sharers.some(({ id }) => id === login?.id))
    return <OneDevicePage membership={arrival.membership} logins={sharers} />;
  return <RoomPage membership={arrival.membership} />;
}
