// Starts a game against the computer at once, and shows how to play it.
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import { gameOf, GAMES } from "../../games/catalogue";
import { SETTINGS } from "../../games/catalogue_settings";
import type { GameOptions } from "../../generated/parlour/v1/options_pb";
import { BotLevel } from "../../generated/parlour/v1/player_pb";
import { SignInForm } from "../../players/sign_in_form";
import {
  newDraft,
  requestFor,
  withOption,
  withPreset,
  type ConfigDraft,
} from "../../shared/options/config_draft";
import { GameChoice } from "../../shared/options/config_editor";
import { OptionField } from "../../shared/options/option_field";
import { WithTables } from "../../shared/options/with_tables";
import { enterRoom } from "../../shared/rooms/enter_room";
import { Segmented } from "../../ui/fields";
import { t } from "../../ui/messages";
import { route } from "../../ui/navigation";
import { Page } from "../../ui/page";

const STRENGTHS = [
  { value: BotLevel.EASY, label: t("room.computer.for_a_child") },
  { value: BotLevel.NORMAL, label: t("room.computer.normal") },
  { value: BotLevel.HARD, label: t("room.computer.hard") },
];

/** Each result waits for the player. A child goes straight to solving, and is not asked to set a secret. */
function againstBot(draft: ConfigDraft, level: BotLevel): ConfigDraft {
  const { name } = gameOf(draft.config);
  const waiting = withOption(draft, "wait_for_host", true);
  const hasHouse = SETTINGS[name].options.some(({ field }) => field === "house");
  return level === BotLevel.EASY && hasHouse ? withOption(waiting, `${name}.house`, true) : waiting;
}

async function start(draft: ConfigDraft, level: BotLevel, login: Login): Promise<void> {
  const { rooms } = api(login.token);
  const { room } = await rooms.createRoom({
    ...requestFor(againstBot(draft, level)),
    private: true,
  });
  await rooms.addBots({ room: room?.id, level });
  await rooms.startMatch({ room: room?.id });
  enterRoom(room, login);
}

function ComputerForm({ tables }: { tables: GameOptions[] }) {
  const first = GAMES.find(({ name }) => name === route.value.searchParams.get("game")) ?? GAMES[0];
  const [draft, setDraft] = useState(() => newDraft(tables, first));
  const [level, setLevel] = useState(BotLevel.NORMAL);
  const game = gameOf(draft.config);
  const levelOption = SETTINGS[game.name].options.find(({ field }) => field === "level");
  function chooseStrength(chosen: BotLevel) {
    setLevel(chosen);
    if (chosen === BotLevel.EASY || level === BotLevel.EASY)
      setDraft(withPreset(draft, game, chosen === BotLevel.EASY ? "family" : ""));
  }
  return (
    <Page title={t("room.computer.play_the_computer")} tone={game.tone}>
      <GameChoice draft={draft} onDraft={setDraft} />
      <section class="card stack" aria-label={t("room.computer.how_to_play")}>
        <game.Example config={draft.config} />
      </section>
      <div class="card stack">
        <Segmented
          label={t("room.computer.how_hard")}
          choices={STRENGTHS}
          value={level}
          onValue={chooseStrength}
        />
        {levelOption && (
          <OptionField option={levelOption} path={`${game.name}.level`} draft={draft} onDraft={setDraft} />
        )}
        <SignInForm action={t("room.computer.play")} onSignedIn={(login) => start(draft, level, login)} />
      </div>
    </Page>
  );
}

export function ComputerPage() {
  return <WithTables>{(tables) => <ComputerForm tables={tables} />}</WithTables>;
}
