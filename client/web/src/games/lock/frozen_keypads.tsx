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
    <section class="notice stack tight" aria-label={t("games.lock.frozen_keypads")}>
      {waiting.map(({ id, name }) => (
        <div key={id} class="row spread">
          <p class="row nowrap lock-frozen" role="status">
            <Snowflake />{" "}
            {id === me ? t("games.lock.you_have_run_out") : t("games.lock.name_has_run_out", { name })}
          </p>
          <div class="row">
            <Button
              variant="primary"
              size="small"
              aria-label={t("games.lock.allow_more_tries_for", { name })}
              busy={action.busy}
              onClick={() => allow(id)}
            >
              {t("games.lock.allow_more")}
            </Button>
            <Button
              size="small"
              aria-label={t("games.lock.refuse_name", { name })}
              busy={action.busy}
              onClick={() => allow(id, 0)}
            >
              {t("games.lock.refuse")}
            </Button>
          </div>
        </div>
      ))}
      {waiting.length > 1 && (
        <Button busy={action.busy} onClick={() => allow("")}>
          {t("games.lock.allow_everyone_more")}
        </Button>
      )}
      <ErrorNotice failure={action.failure} />
    </section>
  );
}
