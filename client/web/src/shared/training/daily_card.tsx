// One game's puzzle of the day: the way in or the player's result, their streak, and the day's table.
import { Flame, Play } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Login } from "../../api/logins";
import { training } from "../../api/training";
import { GameBadge } from "../../games/game_badge";
import type { GameUi } from "../../games/game_ui";
import type { GetDailyResponse } from "../../generated/parlour/v1/training_service_pb";
import { Button } from "../../ui/button";
import { CopyButton } from "../../ui/copy_button";
import { useAction } from "../../ui/hooks/use_action";
import { usePoll } from "../../ui/hooks/use_poll";
import { t } from "../../ui/messages";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { formatDate, ordinal } from "../../ui/words";
import { joinArranged } from "../rooms/join_arranged";
import "./daily.css";
import { describeResult, lineToShare } from "./daily_result";

const REFRESH_MS = 10_000;
/** A result reaches the table a moment after its match ends. */
const AWAITING_RESULT_MS = 500;
const SHOWN_AT_FIRST = 10;

function formatDay(date: string): string {
  return formatDate(new Date(`${date}T12:00`), {
    weekday: "long",
    day: "numeric",
    month: "long",
  });
}

function DayTable({ day: { table, own, players }, game }: { day: GetDailyResponse; game: GameUi }) {
  const [showAll, setShowAll] = useState(false);
  if (table.length === 0) return <p class="muted centre">{t("shared.training.nobody_has_played_yet")}</p>;
  const best = showAll ? table : table.slice(0, SHOWN_AT_FIRST);
  const rows = own && !best.some(({ player }) => player?.id === own.player?.id) ? [...best, own] : best;
  return (
    <div class="league stack tight">
      <h3 class="eyebrow">
        {t("shared.training.todays_table")} · {t("shared.training.players", { count: players })}
      </h3>
      <table aria-label={t("shared.training.todays_table_for_game", { game: game.title })}>
        <tbody>
          {rows.map((entry) => (
            <tr
              key={entry.player?.id}
              class={own && entry.player?.id === own.player?.id ? "mine" : undefined}
            >
              <td>
                <span class={`league-place ${entry.solved ? `rank-${entry.rank}` : ""}`}>
                  {ordinal(entry.rank)}
                </span>
              </td>
              <th scope="row">
                <b>
                  <bdi>{entry.player?.name}</bdi>
                </b>
                <small>{describeResult(game, entry)}</small>
              </th>
            </tr>
          ))}
        </tbody>
      </table>
      {best.length < table.length && (
        <Button variant="quiet" size="small" onClick={() => setShowAll(true)}>
          {t("shared.training.show_the_best_count", {
            count: table.length,
          })}
        </Button>
      )}
    </div>
  );
}

interface DailyCardProps {
  game: GameUi;
  login: Login;
  /** The go is over, though its result may not be in yet. */
  justPlayed?: boolean;
}

export function DailyCard({ game, login, justPlayed }: DailyCardProps) {
  const service = training(login.token);
  const [tries, setTries] = useState(0);
  const eager = justPlayed && tries < 10;
  const {
    value: day,
    failure,
    refresh,
  } = usePoll(
    async () => {
      const loaded = await service.getDaily({ game: game.game });
      setTries((count) => (loaded.own ? Infinity : count + 1));
      return loaded;
    },
    eager ? AWAITING_RESULT_MS : REFRESH_MS,
    [login.token, eager],
  );
  const playing = useAction();
  async function play() {
    // If the go was used on another device, its result takes the button's place.
    const { room } = await service.startDaily({ game: game.game }).finally(() => void refresh());
    await joinArranged(room, login);
  }
  return (
    <section class={`card stack tone-${game.tone}`} aria-label={game.title}>
      <div class="row">
        <GameBadge game={game} />
        <div class="grow daily-title">
          <h2>{game.title}</h2>
          <small>{day && formatDay(day.date)}</small>
        </div>
        {day && day.streak > 0 && (
          <span class="chip">
            <Flame /> {t("shared.training.days_day_streak", { days: day.streak })}
          </span>
        )}
      </div>
      <ErrorNotice failure={failure ?? (day?.own ? undefined : playing.failure)} />
      {!day && !failure && <Waiting>{t("shared.training.loading")}</Waiting>}
      {day?.own && (
        <div class="daily-result stack tight centre">
          <h3>{describeResult(game, day.own)}</h3>
          <p>
            {t("shared.training.you_are_place_of", {
              place: ordinal(day.own.rank),
              players: day.players,
            })}
          </p>
          <p class="daily-share">{lineToShare(game, day)}</p>
          <CopyButton text={lineToShare(game, day)} label={t("shared.training.copy_to_share")} />
        </div>
      )}
      {day && !day.own && !justPlayed && (
        <div class="stack tight">
          <Button variant="primary" size="large" busy={playing.busy} onClick={() => playing.run(play)}>
            <Play /> {t("shared.training.play_game", { game: game.title })}
          </Button>
          <small class="centre">
            {t("shared.training.your_time_starts_at")}{" "}
            {day.streak > 0 ? t("shared.training.solve_it_to_keep") : t("shared.training.solve_it_to_start")}
          </small>
        </div>
      )}
      {day && <DayTable day={day} game={game} />}
    </section>
  );
}
