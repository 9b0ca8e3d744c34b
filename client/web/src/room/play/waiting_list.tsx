// Tells the host who is waiting to be let in.
import { DoorOpen } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { playSound } from "../../games/parts/sound";
import { Button } from "../../ui/button";
import { useCommand } from "../../ui/hooks/use_command";
import { t } from "../../ui/messages";
import { toast } from "../../ui/toast";
import { useRoom } from "./room_context";

export function WaitingList({ outOfSight }: { outOfSight: boolean }) {
  const { room, rooms } = useRoom();
  const { run } = useCommand();
  const { waiting } = room;
  const admit = (player: string) =>
    run(() => rooms.managePlayer({ room: room.id, player, change: { case: "admit", value: true } }));
  const turnAway = (player: string) => run(() => rooms.removePlayer({ room: room.id, player }));
  const anyone = waiting.length > 0;
  useEffect(() => {
    if (anyone) playSound("turn");
    if (anyone && outOfSight) toast(t("room.play.somebody_wants_to_join"));
  }, [anyone]);
  if (!anyone) return null;
  return (
    <section class="waiting-list tone-amber stack tight" aria-label={t("room.play.waiting_to_join")}>
      <div class="row spread">
        <p class="row nowrap" role="alert">
          <DoorOpen />{" "}
          <b>
            {t("room.play.people_are_waiting_to", {
              count: waiting.length,
            })}
          </b>
        </p>
        {waiting.length > 1 && (
          <Button size="small" onClick={() => admit("")}>
            {t("room.play.let_everyone_in")}
          </Button>
        )}
      </div>
      <ul class="stack tight">
        {waiting.map(({ id, name }) => (
          <li key={id} class="row nowrap">
            <bdi class="grow">{name}</bdi>
            <Button
              size="small"
              aria-label={t("room.play.turn_away_name", { name })}
              onClick={() => turnAway(id)}
            >
              {t("room.play.turn_away")}
            </Button>
            <Button
              size="small"
              variant="primary"
              aria-label={t("room.play.let_in_name", { name })}
              onClick={() => admit(id)}
            >
              {t("room.play.let_in")}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
