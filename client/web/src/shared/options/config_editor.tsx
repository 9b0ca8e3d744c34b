// Chooses a game, a preset and options, for a new room or an existing one.
import { useId } from "preact/hooks";
import { gameOf, GAMES } from "../../games/catalogue";
import { GameBadge } from "../../games/game_badge";
import type { GameUi, Option, Preset } from "../../games/game_ui";
import { Button } from "../../ui/button";
import { withEdit, withPreset, type ConfigDraft } from "./config_draft";
import "./config_editor.css";
import { OptionField } from "./option_field";

const COMMON_OPTIONS: Option[] = [
  {
    field: "rounds",
    label: "Rounds",
    usual: "Automatic",
    help: "Automatic gives everyone a turn to set the secret, or else plays a few rounds.",
  },
  {
    field: "teams",
    label: "Teams",
    notInTournaments: true,
    help: "Dealt at random. You can move players in the room.",
    choices: [0, 2, 3, 4, 5, 6, 7, 8].map((value) => ({ value, label: value ? `${value} teams` : "None" })),
  },
  {
    field: "wait_for_host",
    label: "Results stay up",
    help: "Each round’s result shows until you move on.",
    notInTournaments: true,
  },
  {
    field: "clocks",
    label: "Clocks",
    help: "Without them, the host can end a round.",
    notInTournaments: true,
  },
  { field: "seats", label: "Seats", usual: "64", advanced: true, notInTournaments: true },
  { field: "pause_seconds", label: "Seconds between rounds", usual: "5", advanced: true },
];

const SEED: Option = {
  field: "seed",
  label: "Seed",
  usual: "Random",
  help: "Rooms with the same number here get the same puzzles and house secrets. The match is unrated.",
  advanced: true,
  notInTournaments: true,
};

function commonOptions(game: GameUi, { config }: ConfigDraft): Option[] {
  return [
    ...COMMON_OPTIONS,
    ...(game.hint
      ? [{ field: "hints", label: "Hints", help: `${game.hint} A match with a hint is unrated.` }]
      : []),
    ...(config.hidden?.seed ? [] : [SEED]),
  ];
}

interface EditorProps {
  draft: ConfigDraft;
  onDraft: (draft: ConfigDraft) => void;
  /** Leaves out what a tournament's matches cannot have. */
  forTournament?: boolean;
}

function allOptions(draft: ConfigDraft): { option: Option; path: string }[] {
  const game = gameOf(draft.config);
  return [
    ...game.options.map((option) => ({ option, path: `${game.name}.${option.field}` })),
    ...commonOptions(game, draft).map((option) => ({ option, path: option.field })),
  ];
}

function offeredPresets({ presets }: GameUi, forTournament = false): Preset[] {
  return presets.filter((preset) => !(forTournament && preset.notInTournaments));
}

function Options({ draft, onDraft, forTournament }: EditorProps) {
  const all = allOptions(draft).filter(({ option }) => !(forTournament && option.notInTournaments));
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

/** The server never says what a room's seed is, so it can only be kept or removed. */
function HiddenSeed({ draft, onDraft }: EditorProps) {
  const { hidden } = draft.config;
  if (!hidden?.seed) return null;
  const remove = () =>
    onDraft(withEdit(draft, ["seed", "hidden"], (config) => (config.hidden = { ...hidden, seed: false })));
  return (
    <div class="notice row spread nowrap">
      <p>This room has a seed, so each match is dealt the same.</p>
      <Button size="small" aria-label="Remove the seed" onClick={remove}>
        Remove
      </Button>
    </div>
  );
}

function Presets({ draft, onDraft, forTournament }: EditorProps) {
  const name = useId();
  const game = gameOf(draft.config);
  const presets = offeredPresets(game, forTournament);
  const card = (preset: Preset) => (
    <label key={game.name + preset.title} class="choice">
      <input
        type="radio"
        name={name}
        checked={preset === draft.preset}
        onChange={() => onDraft(withPreset(draft, preset))}
      />
      <span class="choice-card">
        {preset.Icon && !forTournament && <preset.Icon />}
        <b>{preset.title}</b> <small>{preset.description}</small>
      </span>
    </label>
  );
  return (
    <fieldset class="field">
      <legend>Way to play</legend>
      {!forTournament && (
        <div class="preset-choices featured">{presets.filter(({ Icon }) => Icon).map(card)}</div>
      )}
      <div class="preset-choices">{presets.filter(({ Icon }) => forTournament || !Icon).map(card)}</div>
    </fieldset>
  );
}

export function ConfigEditor({ draft, onDraft, forTournament }: EditorProps) {
  const id = useId();
  const chosen = gameOf(draft.config);
  // A teacher who looks through the games stays with the Class preset of each.
  const choose = (game: GameUi) => {
    const presets = offeredPresets(game, forTournament);
    const preset = presets.find(({ title }) => title === draft.preset?.title) ?? presets[0];
    if (preset) onDraft(withPreset(draft, preset));
  };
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
                onChange={() => choose(game)}
              />
              <span class="choice-card">
                <GameBadge game={game} />
                <b>{game.title}</b>
              </span>
            </label>
          ))}
        </div>
      </fieldset>
      <Presets draft={draft} onDraft={onDraft} forTournament={forTournament} />
      {chosen.ExtraOptions && !forTournament && (
        <chosen.ExtraOptions
          config={draft.config}
          onEdit={(paths, edit) => onDraft(withEdit(draft, paths, edit))}
        />
      )}
      <HiddenSeed draft={draft} onDraft={onDraft} />
      <Options draft={draft} onDraft={onDraft} forTournament={forTournament} />
    </div>
  );
}
