// Training: chooses what to practise, and shows the player's own figures.
import { Play } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Login } from "../../api/logins";
import { SOLO_GAMES } from "../../games/catalogue";
import { Button } from "../../ui/button";
import { Segmented, Toggle } from "../../ui/fields";
import { ErrorNotice } from "../../ui/notice";
import { Page } from "../../ui/page";
import { SignInForm } from "../../ui/sign_in_form";
import { useAction } from "../../ui/use_action";
import { useLogin } from "../../ui/use_login";
import { chosenGame, chosenOptions, savedChoices, startTraining, type Choices } from "./choices";
import { Progress } from "./progress";
import "./train.css";

function StartButton({ login, choices }: { login: Login; choices: Choices }) {
  const { busy, failure, run } = useAction();
  return (
    <>
      <ErrorNotice failure={failure} />
      <Button
        variant="primary"
        size="large"
        busy={busy}
        onClick={() => run(() => startTraining(login, choices))}
      >
        <Play /> Start training
      </Button>
    </>
  );
}

export function TrainPage() {
  const login = useLogin();
  // Signing in must not replace the form while it is starting a set, or its failure would be lost.
  const [signingIn, setSigningIn] = useState(false);
  const [choices, setChoices] = useState(savedChoices);
  const change = (part: Partial<Choices>) => setChoices({ ...choices, ...part });
  const game = chosenGame(choices);
  return (
    <Page title="Train" lead="As many puzzles as you like, at your own pace." width="wide" tone={game.tone}>
      <div class="train-columns">
        <section class="card stack" aria-label="What to practise" onSubmitCapture={() => setSigningIn(true)}>
          <Segmented
            label="Game"
            choices={SOLO_GAMES.map(({ name, title }) => ({ value: name, label: title }))}
            value={game.name}
            onValue={(name) => change({ game: name })}
          />
          {chosenOptions(choices).map(({ path, label, choices: offered, value }) => (
            <Segmented
              key={path}
              label={label}
              choices={offered}
              value={value}
              onValue={(next) => change({ values: { ...choices.values, [path]: next } })}
            />
          ))}
          <Toggle label="Against the clock" value={choices.clocks} onValue={(clocks) => change({ clocks })} />
          {login && !signingIn ? (
            <StartButton login={login} choices={choices} />
          ) : (
            <SignInForm action="Start training" onSignedIn={(player) => startTraining(player, choices)} />
          )}
        </section>
        <Progress login={login} game={game} />
      </div>
    </Page>
  );
}
