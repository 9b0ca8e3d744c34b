// Asks for a new set's name and game.
import { useState } from "preact/hooks";
import type { Login } from "../../api/logins";
import { teaching } from "../../api/teaching";
import { defaultConfig, SOLO_GAMES } from "../../games/catalogue";
import { SETS } from "../../games/catalogue_sets";
import type { SoloValue } from "../../games/game_ui";
import { openAsOrganiser } from "../../players/key_reminder";
import { writeOption } from "../../shared/options/option_rules";
import { FormDialog } from "../../ui/dialogs/form_dialog";
import { Segmented, TextField } from "../../ui/fields";
import { t } from "../../ui/messages";

export function NewSetDialog({ login, onClose }: { login: Login; onClose: () => void }) {
  const [title, setTitle] = useState("");
  const [game, setGame] = useState(SOLO_GAMES[0]);
  const [chosen, setChosen] = useState<Record<string, SoloValue>>({});
  const options = (SETS[game.name]?.options ?? []).map((option) => ({
    ...option,
    value: chosen[option.field] ?? option.choices[0]?.value,
  }));

  async function create() {
    const config = { ...defaultConfig(game), title };
    for (const { field, value } of options) writeOption(config, `${game.name}.${field}`, value);
    const { puzzleSet, key } = await teaching(login.token).createSet({ config });
    openAsOrganiser(`/sets/${puzzleSet?.id}`, login, key);
  }

  return (
    <FormDialog
      title={t("teach.overview.a_new_set")}
      action={t("teach.overview.create")}
      onSubmit={create}
      onClose={onClose}
    >
      <TextField
        label={t("teach.overview.name")}
        help={t("teach.overview.pupils_see_this_name")}
        dir="auto"
        value={title}
        onValue={setTitle}
        required
        autoFocus
      />
      <Segmented
        label={t("teach.overview.game")}
        choices={SOLO_GAMES.map((value) => ({ value, label: value.title }))}
        value={game}
        onValue={setGame}
      />
      {options.map(({ field, label, choices, value }) => (
        <Segmented
          key={field}
          {...{ label, value }}
          choices={[...choices].sort((one, other) => Number(one.value) - Number(other.value))}
          onValue={(next) => setChosen({ ...chosen, [field]: next })}
        />
      ))}
    </FormDialog>
  );
}
