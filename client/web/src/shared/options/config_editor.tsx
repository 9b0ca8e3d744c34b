// Chooses a game, a preset and options, for a new room or an existing one.
import { Dices, GraduationCap, House, Swords, Trophy, type LucideIcon } from "lucide-preact";
import { useId } from "preact/hooks";
import { gameOf, GAMES } from "../../games/catalogue";
import { SETTINGS } from "../../games/catalogue_settings";
import { GameBadge } from "../../games/game_badge";
import type { GameUi, Option } from "../../games/game_ui";
import { countOwnPuzzles, setOwnPuzzles } from "../../games/parts/own_puzzles";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";
import {
  canChoose,
  decidedBySet,
  tableOf,
  withEdit,
  withGame,
  withPreset,
  type ConfigDraft,
} from "./config_draft";
import "./config_editor.css";
import { OptionField } from "./option_field";

/** The first preset, which is for playing head to head, has its own. */
const PRESET_ICONS: Partial<Record<string, LucideIcon>> = {
  family: House,
  class: GraduationCap,
  club: Trophy,
};

const COMMON_OPTIONS: Option[] = [
  {
    field: "rounds",
    label: t("shared.options.rounds"),
    unset: t("shared.options.automatic"),
    help: t("shared.options.automatic_gives_everyone_a"),
  },
  {
    field: "teams",
    label: t("shared.options.teams"),
    help: t("shared.options.dealt_at_random_you"),
    choices: [undefined, 2, 3, 4, 5, 6, 7, 8].map((value) => ({
      value,
      label: value ? t("shared.options.teams_2", { count: value }) : t("shared.options.none"),
    })),
  },
  {
    field: "wait_for_host",
    label: t("shared.options.results_stay_up"),
    help: t("shared.options.each_rounds_result_shows"),
  },
  { field: "clocks", label: t("shared.options.clocks"), help: t("shared.options.without_them_the_host") },
  {
    field: "for_children",
    label: t("shared.options.for_children"),
    help: t("shared.options.says_nothing_of_ratings"),
    advanced: true,
  },
  { field: "seats", label: t("shared.options.seats"), advanced: true },
  { field: "pause_seconds", label: t("shared.options.seconds_between_rounds"), advanced: true },
];

const SEED: Option = {
  field: "seed",
  label: t("shared.options.seed"),
  unset: t("shared.options.random"),
  help: t("shared.options.rooms_with_the_same"),
  advanced: true,
};

function commonOptions(game: GameUi, { config }: ConfigDraft): Option[] {
  return [
    ...COMMON_OPTIONS,
    ...(game.hint
      ? [
          {
            field: "hints",
            label: t("shared.options.hints"),
            help: `${game.hint} ${t("shared.options.a_match_with_a")}`,
          },
        ]
      : []),
    ...(config.hidden?.seed ? [] : [SEED]),
  ];
}

interface EditorProps {
  draft: ConfigDraft;
  onDraft: (draft: ConfigDraft) => void;
  /** A tournament has no puzzles of the host's own. */
  forTournament?: boolean;
}

function allOptions(draft: ConfigDraft): { option: Option; path: string }[] {
  const game = gameOf(draft.config);
  return [
    ...SETTINGS[game.name].options.map((option) => ({ option, path: `${game.name}.${option.field}` })),
    ...commonOptions(game, draft).map((option) => ({ option, path: option.field })),
  ];
}

function Options({ draft, onDraft }: EditorProps) {
  const all = allOptions(draft).filter(
    ({ path }) => canChoose(draft, path) && !decidedBySet(draft.config).includes(path),
  );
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
      <summary>{t("shared.options.options")}</summary>
      {fields(false)}
      <details class="disclosure">
        <summary>{t("shared.options.more_options")}</summary>
        {fields(true)}
      </details>
    </details>
  );
}

/** The server never says what a room's seed is, so it can only be kept or removed. */
function HiddenSeed({ draft, onDraft }: EditorProps) {
  const { hidden } = draft.config;
  if (!hidden?.seed) return null;
  const remove = () => onDraft(withEdit(draft, (config) => (config.hidden = { ...hidden, seed: false })));
  return (
    <div class="notice row spread nowrap">
      <p>{t("shared.options.this_room_has_a")}</p>
      <Button size="small" aria-label={t("shared.options.remove_the_seed")} onClick={remove}>
        {t("shared.options.remove")}
      </Button>
    </div>
  );
}

function ChosenPuzzles({ draft, onDraft }: EditorProps) {
  const { title } = draft.config;
  const count = countOwnPuzzles(draft.config);
  const remove = () =>
    onDraft(
      withEdit(draft, (config) => {
        setOwnPuzzles(config, []);
        config.title = "";
      }),
    );
  return (
    <div class="notice good row spread nowrap">
      <p role="status">
        {title
          ? t("shared.options.puzzles_from_title_with", { count, title })
          : t("shared.options.puzzles_of_your_own", { count })}
      </p>
      <Button size="small" aria-label={t("shared.options.remove_the_puzzles")} onClick={remove}>
        {t("shared.options.remove")}
      </Button>
    </div>
  );
}

function Presets({ draft, onDraft }: EditorProps) {
  const id = useId();
  const game = gameOf(draft.config);
  const wording = SETTINGS[game.name].presets;
  const presets = tableOf(draft).presets.map(({ name }, index) => ({
    name,
    Icon: index === 0 ? Swords : (PRESET_ICONS[name] ?? Dices),
  }));
  const card = ({ name, Icon }: (typeof presets)[number]) => (
    <label key={game.name + name} class="choice">
      <input
        type="radio"
        name={id}
        checked={name === draft.preset}
        onChange={() => onDraft(withPreset(draft, game, name))}
      />
      <span class="choice-card">
        <Icon />
        <b>{wording[name]?.title ?? name}</b> <small>{wording[name]?.description}</small>
      </span>
    </label>
  );
  return (
    <fieldset class="field">
      <legend>{t("shared.options.way_to_play")}</legend>
      <div class="preset-choices">{presets.map(card)}</div>
    </fieldset>
  );
}

export function GameChoice({ draft, onDraft }: EditorProps) {
  const id = useId();
  const chosen = gameOf(draft.config);
  return (
    <fieldset class="field">
      <legend>{t("shared.options.game")}</legend>
      <div class="game-choices">
        {GAMES.map((game) => (
          <label key={game.name} class={`choice tone-${game.tone}`}>
            <input
              type="radio"
              name={`${id}-game`}
              checked={game === chosen}
              onChange={() => onDraft(withGame(draft, game))}
            />
            <span class="choice-card">
              <GameBadge game={game} />
              <b>{game.title}</b>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function ConfigEditor({ draft, onDraft, forTournament }: EditorProps) {
  const chosen = gameOf(draft.config);
  const { ExtraOptions } = SETTINGS[chosen.name];
  const hasPuzzles = countOwnPuzzles(draft.config) > 0;
  return (
    <div class={`stack tone-${chosen.tone}`}>
      <GameChoice draft={draft} onDraft={onDraft} />
      <Presets draft={draft} onDraft={onDraft} />
      {hasPuzzles && <ChosenPuzzles draft={draft} onDraft={onDraft} />}
      {ExtraOptions && !hasPuzzles && !forTournament && (
        <ExtraOptions config={draft.config} onEdit={(edit) => onDraft(withEdit(draft, edit))} />
      )}
      <HiddenSeed draft={draft} onDraft={onDraft} />
      <Options draft={draft} onDraft={onDraft} />
    </div>
  );
}
