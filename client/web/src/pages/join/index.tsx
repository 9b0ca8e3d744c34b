// The page at a room's address. It returns to a saved place, or else asks for a name, and then shows the room.
import { useEffect, useState } from "preact/hooks";
import { rememberPlace, resumePlace, type Membership } from "../../api/places";
import { sharersOf } from "../../api/sharers";
import { navigate, route } from "../../ui/navigation";
import { Waiting } from "../../ui/notice";
import { useTitle } from "../../ui/page";
import { OneDevicePage } from "../one_device";
import { RoomPage } from "../room";
import "./join.css";
import { JoinForm } from "./join_form";

function Returning({ code }: { code: string }) {
  useTitle(`Room ${code}`);
  return (
    <main class="returning">
      <h1 class="visually-hidden">Room {code}</h1>
      <Waiting>Connecting to room {code}…</Waiting>
    </main>
  );
}

export function JoinPage({ code }: { code: string }) {
  const [state, setState] = useState<Membership | "searching" | "newcomer">("searching");

  function enter(membership: Membership) {
    rememberPlace(membership.room, membership.login);
    navigate(`/${code}`, { replace: true });
    setState(membership);
  }

  useEffect(() => {
    if (route.value.searchParams.has("new")) return setState("newcomer");
    let wanted = true;
    const search = () =>
      resumePlace(code).then(
        (membership) => wanted && (membership ? enter(membership) : setState("newcomer")),
        () => void (wanted && search()),
      );
    void search();
    return () => (wanted = false);
  }, [code]);

  if (state === "searching") return <Returning code={code} />;
  if (state === "newcomer") return <JoinForm code={code} onJoined={enter} />;
  const sharers = sharersOf(state.room.id);
  if (sharers.some(({ id }) => id === state.login.id))
    return <OneDevicePage membership={state} logins={sharers} />;
  return <RoomPage membership={state} />;
}
