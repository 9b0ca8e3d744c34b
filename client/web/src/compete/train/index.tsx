// Training: chooses what to practise, and shows the player's own figures.
import { useState } from "preact/hooks";
import { tabLogin } from "../../api/logins";
import { SOLO_GAMES } from "../../games/catalogue";
import type { SoloValue } from "../../games/game_ui";
import { SignInForm } from "../../players/sign_in_form";
import { Select } from "../../shared/options/option_field";
import {
  chosenGame,
  chosenOptions,
  savedChoices,
  startTraining,
  type Choices,
} from "../../shared/training/choices";
import { Segmented, Toggle } from "../../ui/fields";
import { t } from "../../ui/messages";
import { Page } from "../../ui/page";
import { Progress } from "./progress";
import "./train.css";

const MOST_SIDE_BY_SIDE = 6;

export function TrainPage() {
  const login = tabLogin.value;
  const [choices, setChoices] = useState(savedChoices);
  const change = (part: Partial<Choices>) => setChoices({ ...choices, ...part });
  const game = chosenGame(choices);
  return (
    <Page
      title={t("compete.train.train")}
      lead={t("compete.train.as_many_puzzles_as")}
      width="wide"
      tone={game.tone}
    >
      <div class="train-columns">
        <section class="card stack" aria-label={t("compete.train.what_to_practise")}>
          <Segmented
            label={t("compete.train.game")}
            choices={SOLO_GAMES.map(({ name, title }) => ({ value: name, label: title }))}
            value={game.name}
            onValue={(name) => change({ game: name })}
          />
          {chosenOptions(choices).map(({ path, label, choices: offered, value }) => {
            const Control = offered.length > MOST_SIDE_BY_SIDE ? Select : Segmented;
            return (
              <Control<SoloValue>
                key={path}
                label={label}
                choices={offered}
                value={value}
                onValue={(next) => change({ values: { ...choices.values, [path]: next } })}
              />
            );
          })}
          <Toggle
            label={t("compete.train.against_the_clock")}
            value={choices.clocks}
            onValue={(clocks) => change({ clocks })}
          />
          <SignInForm
            action={t("compete.train.start_training")}
            onSignedIn={(player) => startTraining(player, choices)}
          />
        </section>
        <Progress login={login} game={game} />
      </div>
    </Page>
  );
}
