// A player's own figures from training at one game.
import { ChartLine } from "lucide-preact";
import type { Login } from "../../api/logins";
import { training } from "../../api/training";
import { SETTINGS } from "../../games/catalogue_settings";
import { solverPath } from "../../games/countdown/round";
import type { GameUi } from "../../games/game_ui";
import type {
  GetProgressResponse,
  GetProgressResponse_Figures as Figures,
  GetProgressResponse_Lock as Lock,
} from "../../generated/parlour/v1/training_service_pb";
import { useLoad } from "../../ui/hooks/use_load";
import { rich, t } from "../../ui/messages";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { duration, formatDate, formatFixed, formatNumber } from "../../ui/words";
import { Bar, Plot } from "./plots";

const WEEKS_SHOWN = 26;

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const percent = (value: number) => formatNumber(Math.round(value) / 100, { style: "percent" });
const share = ({ solved, rounds }: { solved: number; rounds: number }) => (100 * solved) / (rounds || 1);
const shortDate = (date: Date) => formatDate(date, { day: "numeric", month: "short" });

function Totals({ kinds }: { kinds: Figures[] }) {
  const rounds = sum(kinds.map((kind) => kind.rounds));
  const solved = sum(kinds.map((kind) => kind.solved));
  const seconds = sum(kinds.map((kind) => kind.solved * (kind.meanSeconds ?? 0)));
  const totals = [
    [t("compete.train.played"), formatNumber(rounds)],
    [t("compete.train.solved"), percent(share({ solved, rounds }))],
    [t("compete.train.mean_time"), solved > 0 ? duration(seconds / solved) : "–"],
  ];
  return (
    <dl class="train-totals">
      {totals.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

type KindText = (of: Figures | Lock) => string;

function Kinds({ kinds, kindText }: { kinds: Figures[]; kindText: KindText }) {
  const slowest = Math.max(...kinds.map(({ meanSeconds }) => meanSeconds ?? 0));
  return (
    <section class="card stack tight">
      <h3>{t("compete.train.by_kind_of_puzzle")}</h3>
      <table class="train-kinds" aria-label={t("compete.train.by_kind_of_puzzle")}>
        <thead class="eyebrow">
          <tr>
            <th scope="col">{t("compete.train.kind")}</th>
            <th scope="col">{t("compete.train.solved")}</th>
            <th scope="col">{t("compete.train.time")}</th>
          </tr>
        </thead>
        <tbody>
          {kinds.map((kind) => (
            <tr key={kind.label}>
              <th scope="row">{kindText(kind)}</th>
              <td>
                {rich("compete.train.percentage_of_count", {
                  percentage: percent(share(kind)),
                  count: kind.rounds,
                  b: (inner) => <b>{inner}</b>,
                  small: (inner) => <small>{inner}</small>,
                })}
                <Bar share={share(kind) / 100} />
              </td>
              <td>
                <b>{kind.meanSeconds === undefined ? "–" : duration(kind.meanSeconds)}</b>
                <Bar share={(kind.meanSeconds ?? 0) / (slowest || 1)} second />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Weeks({ weeks }: { weeks: Figures[] }) {
  const labels = weeks.map(({ label }) => shortDate(new Date(`${label}T12:00`)));
  return (
    <section class="card stack tight">
      <h3>{t("compete.train.week_by_week")}</h3>
      <div class="train-plots">
        <Plot
          title={t("compete.train.share_solved")}
          across={t("compete.train.week_of")}
          labels={labels}
          series={[{ name: t("compete.train.solved"), values: weeks.map(share) }]}
          top={100}
          format={percent}
        />
        <Plot
          title={t("compete.train.mean_time_to_solve")}
          across={t("compete.train.week_of")}
          labels={labels}
          series={[{ name: t("compete.train.time"), values: weeks.map(({ meanSeconds }) => meanSeconds) }]}
          format={(seconds) =>
            t("compete.train.seconds_s", {
              seconds: formatNumber(seconds, { maximumFractionDigits: 1, useGrouping: false }),
            })
          }
        />
      </div>
      {weeks.length === 1 && <small>{t("compete.train.come_back_next_week")}</small>}
    </section>
  );
}

function Attempts({ locks, kindText }: { locks: Lock[]; kindText: KindText }) {
  const compared = locks.filter(({ bestAttempts }) => bestAttempts !== undefined);
  const mean = (of: (lock: Lock) => number) => formatFixed(sum(compared.map(of)) / compared.length, 1);
  return (
    <section class="card stack tight">
      <h3>{t("compete.train.you_and_the_best")}</h3>
      {compared.length > 0 && (
        <p>
          {rich("compete.train.you_took_your_mean", {
            yourMean: mean(({ attempts }) => attempts),
            bestMean: mean(({ bestAttempts }) => bestAttempts ?? 0),
            b: (inner) => <b>{inner}</b>,
          })}
        </p>
      )}
      <Plot
        title={t("compete.train.tries_oldest_first")}
        across={t("compete.train.opened")}
        labels={locks.map(({ unixTimeMs }) => shortDate(new Date(Number(unixTimeMs))))}
        notes={locks.map(kindText)}
        series={[
          { name: t("compete.train.you"), values: locks.map(({ attempts }) => attempts) },
          { name: t("compete.train.best_strategy"), values: locks.map(({ bestAttempts }) => bestAttempts) },
        ]}
        format={String}
      />
    </section>
  );
}

function Missed({ progress }: { progress: GetProgressResponse }) {
  return (
    <details class="card disclosure">
      <summary>{t("compete.train.missed_puzzles_will_come", { count: progress.missed })}</summary>
      <ul class="stack tight" aria-label={t("compete.train.missed_puzzles")}>
        {progress.missedPuzzles.map((puzzle, index) => (
          <li key={index}>
            <a class="button quiet small" href={solverPath(puzzle)}>
              {t("compete.train.target_from_tiles", { target: puzzle.target, tiles: puzzle.tiles.join(" ") })}
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}

function GameFigures({ progress, game }: { progress?: GetProgressResponse; game: GameUi }) {
  const ofGame = (figures: Figures[] = []) => figures.filter((each) => each.game === game.game);
  const { solo } = SETTINGS[game.name];
  const kindText: KindText = ({ kind }) => (kind && solo?.describeKind(kind)) ?? "";
  const kinds = ofGame(progress?.kinds);
  const weeks = ofGame(progress?.weeks).slice(-WEEKS_SHOWN);
  if (!progress || kinds.length === 0) {
    return (
      <div class="train-empty stack tight centre">
        <ChartLine />
        <h3>{t("compete.train.nothing_to_plot_yet")}</h3>
        <p class="muted">{t("compete.train.finish_one_game_puzzle", { game: game.title })}</p>
      </div>
    );
  }
  return (
    <>
      <Totals kinds={kinds} />
      {solo?.repeatsMisses && progress.missed > 0 && <Missed progress={progress} />}
      <Kinds kinds={kinds} kindText={kindText} />
      {solo?.hasBestStrategy && progress.locks.length > 0 && (
        <Attempts locks={progress.locks} kindText={kindText} />
      )}
      {weeks.length > 0 && <Weeks weeks={weeks} />}
    </>
  );
}

export function Progress({ login, game }: { login: Login | undefined; game: GameUi }) {
  const { value, failure } = useLoad(
    async () => login && training(login.token).getProgress({}),
    [login?.token],
  );
  return (
    <section class="stack">
      <h2>{t("compete.train.your_progress_at_game", { game: game.title })}</h2>
      <ErrorNotice failure={failure} />
      {value || !login ? (
        <GameFigures progress={value} game={game} />
      ) : (
        !failure && <Waiting>{t("compete.train.loading")}</Waiting>
      )}
    </section>
  );
}
