// Chooses a game, a preset and options, for a new room or an existing one.
import { useId } from "preact/hooks";
import { gameOf, GAMES } from "../../games/catalogue";
import type { Option, Preset } from "../../games/game_ui";
import { GameBadge } from "../../ui/game_badge";
import { withPreset, type ConfigDraft } from "./config_draft";
import "./config_editor.css";
import { OptionField } from "./option_field";

const COMMON_OPTIONS: Option[] = [
  {
    field: "rounds",
    label: "Rounds",
    usual: "Automatic",
    help: "Automatic gives everyone a turn to set the secret, or else plays a few rounds.",
  },
  { field: "clocks", label: "Clocks", help: "Without them, the host can end a round." },
  { field: "seats", label: "Seats", usual: "64", advanced: true },
  { field: "pause_seconds", label: "Seconds between rounds", usual: "5", advanced: true },
];

interface EditorProps {
  draft: ConfigDraft;
  onDraft: (draft: ConfigDraft) => void;
}

function Options({ draft, onDraft }: EditorProps) {
  const game = gameOf(draft.config);
  const all = [
    ...game.options.map((option) => ({ option, path: `${game.name}.${option.field}` })),
    ...COMMON_OPTIONS.map((option) => ({ option, path: option.field })),
  ];
  const fields = (advanced: boolean) => (
    <div class="option-grid">
      {all
        .filter(({ option }) => Boolean(option.advanced) === advanced)
        .map((field) => (
          <OptionField key={field.path} {...field} draft={draft} onDraft={onDraft} />
        ))}
    </div>
  );
  return (
    <details class="disclosure">
      <summary>Options</summary>
      {fields(false)}
      <details class="disclosure">
        <summary>More options</summary>
        {fields(true)}
      </details>
    </details>
  );
}

export function ConfigEditor({ draft, onDraft }: EditorProps) {
  const id = useId();
  const chosen = gameOf(draft.config);
  const choose = (preset: Preset | undefined) => preset && onDraft(withPreset(draft, preset));
  return (
    <div class={`stack tone-${chosen.tone}`}>
      <fieldset class="field">
        <legend>Game</legend>
        <div class="game-choices">
          {GAMES.map((game) => (
            <label key={game.name} class={`choice tone-${game.tone}`}>
              <input
                type="radio"
                name={`${id}-game`}
                checked={game === chosen}
                onChange={() => choose(game.presets[0])}
              />
              <span class="choice-card">
                <GameBadge game={game} />
                <b>{game.title}</b>
              </span>
            </label>
          ))}
        </div>
      </fieldset>
      <fieldset class="field">
        <legend>Way to play</legend>
        <div class="preset-choices">
          {chosen.presets.map((preset) => (
            <label key={chosen.name + preset.title} class="choice">
              <input
                type="radio"
                name={`${id}-preset`}
                checked={preset === draft.preset}
                onChange={() => choose(preset)}
              />
              <span class="choice-card">
                <b>{preset.title}</b> <small>{preset.description}</small>
              </span>
            </label>
          ))}
        </div>
      </fieldset>
      <Options draft={draft} onDraft={onDraft} />
    </div>
  );
}
