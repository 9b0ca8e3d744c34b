// Says why the viewer is no longer in the room.
import { closingCause } from "../../api/causes";
import { defaultConfig } from "../../games/catalogue";
import { CodeLink } from "../../players/code_link";
import { enterRoom } from "../../shared/rooms/enter_room";
import { Button } from "../../ui/button";
import { useCommand } from "../../ui/hooks/use_command";
import { t } from "../../ui/messages";
import { Page } from "../../ui/page";
import { PastRounds } from "./past_rounds";
import { startedWithout } from "./quick_match";
import { useRoom, type RoomState } from "./room_context";

function explanation({ session, login, room }: RoomState): { title: string; lead?: string } {
  const failure = session.failure.value;
  if (failure?.reason === "BANNED") return { title: t("You are banned"), lead: failure.message };
  if (failure) return { title: t("You are out of the room"), lead: failure.message };
  for (const { kind, player } of [...session.events.value].reverse()) {
    if (kind.case === "roomClosed")
      return { title: t("The room has closed"), lead: closingCause(session.events.value) };
    if (player?.id !== login.id) continue;
    if (kind.case === "removed")
      return { title: t("You are out of the room"), lead: t("The host removed you.") };
    if (kind.case === "left") break;
  }
  const lead = room.group ? t("If you did not choose to leave, ask the group’s organiser.") : undefined;
  return { title: t("You have left the room"), lead };
}

function MissedQuickMatch() {
  const { rooms, game, login } = useRoom();
  const { busy, run } = useCommand();
  const findAnother = async () =>
    enterRoom((await rooms.quickMatch({ config: defaultConfig(game) })).room, login, { replace: true });
  return (
    <Page
      title={t("The match started without you")}
      lead={t("You were not connected. Your rating is unchanged.")}
      width="narrow"
    >
      <Button variant="primary" size="large" busy={busy} onClick={() => run(findAnother)}>
        {t("Find another match")}
      </Button>
    </Page>
  );
}

export function Farewell() {
  const state = useRoom();
  if (startedWithout(state)) return <MissedQuickMatch />;
  const reason = state.session.failure.value?.reason;
  const closed = state.session.events.value.some(({ kind }) => kind.case === "roomClosed");
  const mayReturn = !closed && (!reason || reason === "REMOVED");
  return (
    <Page {...explanation(state)} width="narrow">
      <a class="button primary large" href="/">
        {reason === "BANNED" ? t("Go to the start") : t("Find another game")}
      </a>
      {mayReturn && <Button onClick={() => location.reload()}>{t("Join again")}</Button>}
      {reason === "BAD_TOKEN" && <CodeLink />}
      <PastRounds />
    </Page>
  );
}
