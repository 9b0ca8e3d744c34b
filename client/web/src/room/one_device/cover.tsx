// What shows between two turns. It holds nothing secret.
import { useEffect, useRef } from "preact/hooks";
import type { Player } from "../../generated/parlour/v1/player_pb";
import { Avatar } from "../../players/avatar";
import { Button } from "../../ui/button";
import { rich, t } from "../../ui/messages";

export function Cover({ player, onTaken }: { player: Player; onTaken: () => void }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [player.id]);
  const name = <bdi>{player.name}</bdi>;
  return (
    <section class="cover banner">
      <Avatar player={player} />
      <h2 ref={heading} tabIndex={-1}>
        {rich("room.one_device.pass_to_name", { name })}
      </h2>
      <p>{t("room.one_device.everyone_else_look_away")}</p>
      <Button size="large" onClick={onTaken}>
        <span>{rich("room.one_device.im_name", { name })}</span>
      </Button>
    </section>
  );
}
