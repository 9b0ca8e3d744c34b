// Asks a lock's owner whether those who have run out of tries may have more.
import { Snowflake } from "lucide-preact";
import { Button } from "../../ui/button";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";
import type { StageProps } from "../game_ui";
import { lockMove, viewOf } from "./round";

export function FrozenKeypads({ room, me, move }: StageProps) {
  const { waiting } = viewOf(room);
  const action = useAction();
  const allow = (player: string, attempts?: number) =>
    action.run(() => move(lockMove({ case: "allow", value: { player, attempts } })));
  if (waiting.length === 0) return null;
  return (
    <section class="notice stack tight" aria-label={t("Frozen keypads")}>
      {waiting.map(({ id, name }) => (
        <div key={id} class="row spread">
          <p class="row nowrap lock-frozen" role="status">
            <Snowflake />{" "}
            {id === me ? t("You have run out of tries.") : t("{name} has run out of tries.", { name })}
          </p>
          <div class="row">
            <Button
              variant="primary"
              size="small"
              aria-label={t("Allow more tries for {name}", { name })}
              busy={action.busy}
              onClick={() => allow(id)}
            >
              {t("Allow more")}
            </Button>
            <Button
              size="small"
              aria-label={t("Refuse {name}", { name })}
              busy={action.busy}
              onClick={() => allow(id, 0)}
            >
              {t("Refuse")}
            </Button>
          </div>
        </div>
      ))}
      {waiting.length > 1 && (
        <Button busy={action.busy} onClick={() => allow("")}>
          {t("Allow everyone more")}
        </Button>
      )}
      <ErrorNotice failure={action.failure} />
    </section>
  );
}
