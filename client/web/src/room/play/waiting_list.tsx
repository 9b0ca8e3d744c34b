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
    if (anyone && outOfSight) toast(t("Somebody wants to join. The list is below the game."));
  }, [anyone]);
  if (!anyone) return null;
  return (
    <section class="waiting-list tone-amber stack tight" aria-label={t("Waiting to join")}>
      <div class="row spread">
        <p class="row nowrap" role="alert">
          <DoorOpen />{" "}
          <b>
            {t("{count, plural, one {# person is waiting to join} other {# people are waiting to join}}", {
              count: waiting.length,
            })}
          </b>
        </p>
        {waiting.length > 1 && (
          <Button size="small" onClick={() => admit("")}>
            {t("Let everyone in")}
          </Button>
        )}
      </div>
      <ul class="stack tight">
        {waiting.map(({ id, name }) => (
          <li key={id} class="row nowrap">
            <bdi class="grow">{name}</bdi>
            <Button size="small" aria-label={t("Turn away {name}", { name })} onClick={() => turnAway(id)}>
              {t("Turn away")}
            </Button>
            <Button
              size="small"
              variant="primary"
              aria-label={t("Let in {name}", { name })}
              onClick={() => admit(id)}
            >
              {t("Let in")}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
