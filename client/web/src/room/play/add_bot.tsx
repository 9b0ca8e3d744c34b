// Lets the host seat a bot of a chosen level.
import { Bot } from "lucide-preact";
import { useState } from "preact/hooks";
import { BotLevel } from "../../generated/parlour/v1/player_pb";
import { Button } from "../../ui/button";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";
import { useRoom } from "./room_context";

export function AddBot() {
  const { room, rooms } = useRoom();
  const [level, setLevel] = useState(BotLevel.NORMAL);
  const { failure, run } = useAction();
  return (
    <>
      <div class="add-bot row nowrap">
        <Button size="small" class="grow" onClick={() => run(() => rooms.addBots({ room: room.id, level }))}>
          <Bot /> {t("room.play.add_a_bot")}
        </Button>
        <select
          class="input"
          aria-label={t("room.play.bot_level")}
          value={level}
          onChange={(event) => setLevel(Number(event.currentTarget.value))}
        >
          <option value={BotLevel.EASY}>{t("room.play.easy")}</option>
          <option value={BotLevel.NORMAL}>{t("room.play.normal")}</option>
          <option value={BotLevel.HARD}>{t("room.play.hard")}</option>
        </select>
      </div>
      <ErrorNotice failure={failure} />
    </>
  );
}
