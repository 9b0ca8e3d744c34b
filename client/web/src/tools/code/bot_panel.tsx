// Asks where a bot that is ready should play.
import { useState } from "preact/hooks";
import type { Login } from "../../api/logins";
import { teaching } from "../../api/teaching";
import { Button } from "../../ui/button";
import { ConfirmDialog } from "../../ui/dialogs/confirm_dialog";
import { TextField } from "../../ui/fields";
import { useLoad } from "../../ui/hooks/use_load";
import { t } from "../../ui/messages";
import { route } from "../../ui/navigation";
import { ErrorNotice } from "../../ui/notice";
import { BotPlayer } from "./bot_player";
import type { BotGame, RunState } from "./run_state";

type Play = (match: (player: BotPlayer) => Promise<void>) => void;

function Contest({ id, login, play }: { id: string; login: Login; play: Play }) {
  const [asking, setAsking] = useState(false);
  const { value, failure } = useLoad(() => teaching(login.token).getAssignment({ assignment: id }), [id]);
  const contest = value?.assignment;
  if (!contest?.bestStrategy) return <ErrorNotice failure={failure} />;
  const enter = () => Promise.resolve(play((player) => player.playContest(id)));
  return (
    <div class="row">
      <b class="grow">{contest.config?.title}</b>
      {contest.finished < contest.expected && (
        <Button variant="primary" onClick={() => setAsking(true)}>
          {t("tools.code.enter_the_contest")}
        </Button>
      )}
      <a class="button" href={`/homework/${id}`}>
        {t("tools.code.see_the_table")}
      </a>
      {asking && (
        <ConfirmDialog
          title={t("tools.code.is_your_bot_ready")}
          text={t("tools.code.it_has_one_go")}
          action={t("tools.code.enter")}
          variant="primary"
          onConfirm={enter}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

function CodeForm({ play }: { play: Play }) {
  const [typed, setTyped] = useState("");
  const [password, setPassword] = useState("");
  const code = typed.trim().toUpperCase();
  return (
    <form
      class="code-join"
      onSubmit={(event) => {
        event.preventDefault();
        play((player) => (code.length === 4 ? player.playRoom(code, password) : player.playTournament(code)));
      }}
    >
      <TextField
        label={t("tools.code.room_or_tournament_code")}
        dir="ltr"
        value={typed}
        onValue={setTyped}
        required
        pattern=" *[A-Za-z]{4}([A-Za-z0-9]{2})? *"
        title={t("tools.code.four_letters_or_six")}
        autocapitalize="characters"
        spellcheck={false}
      />
      <TextField
        label={t("tools.code.password_if_any")}
        type="password"
        value={password}
        onValue={setPassword}
      />
      <Button type="submit">{t("tools.code.join")}</Button>
    </form>
  );
}

export function BotPanel({ run, game, login }: { run: RunState; game: BotGame; login: Login }) {
  const contest = route.value.searchParams.get("contest");
  const play: Play = (match) => void run.play((signal) => match(new BotPlayer(run, game, login, signal)));
  return (
    <section class="card stack">
      <h2>{t("tools.code.your_bot_is_ready")}</h2>
      {contest && game === "lock" && <Contest id={contest} login={login} play={play} />}
      <Button onClick={() => play((player) => player.playComputer())}>
        {t("tools.code.play_the_computer")}
      </Button>
      <CodeForm play={play} />
      <small>{t("tools.code.it_plays_under_your")}</small>
    </section>
  );
}
