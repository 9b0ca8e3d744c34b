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
  if (failure?.reason === "BANNED") return { title: t("room.play.you_are_banned"), lead: failure.message };
  if (failure) return { title: t("room.play.you_are_out_of"), lead: failure.message };
  for (const { kind, player } of [...session.events.value].reverse()) {
    if (kind.case === "roomClosed")
      return { title: t("room.play.the_room_has_closed"), lead: closingCause(session.events.value) };
    if (player?.id !== login.id) continue;
    if (kind.case === "removed")
      return { title: t("room.play.you_are_out_of"), lead: t("room.play.the_host_removed_you") };
    if (kind.case === "left") break;
  }
  const lead = room.group ? t("room.play.if_you_did_not") : undefined;
  return { title: t("room.play.you_have_left_the"), lead };
}

function MissedQuickMatch() {
  const { rooms, game, login } = useRoom();
  const { busy, run } = useCommand();
  const findAnother = async () =>
    enterRoom((await rooms.quickMatch({ config: defaultConfig(game) })).room, login, { replace: true });
  return (
    <Page
      title={t("room.play.the_match_started_without")}
      lead={t("room.play.you_were_not_connected")}
      width="narrow"
    >
      <Button variant="primary" size="large" busy={busy} onClick={() => run(findAnother)}>
        {t("room.play.find_another_match")}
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
        {reason === "BANNED" ? t("room.play.go_to_the_start") : t("room.play.find_another_game")}
      </a>
      {mayReturn && <Button onClick={() => location.reload()}>{t("room.play.join_again")}</Button>}
      {reason === "BAD_TOKEN" && <CodeLink />}
      <PastRounds />
    </Page>
  );
}
