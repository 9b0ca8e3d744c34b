// A group's term at a glance: each week's figures, for the class and for each member.
import { useState } from "preact/hooks";
import { teaching } from "../../api/teaching";
import { SOLO_GAMES } from "../../games/catalogue";
import { GroupRole } from "../../generated/parlour/v1/player_pb";
import type {
  GetTermReportResponse,
  TermFigures,
  TermFigures_Rounds,
} from "../../generated/parlour/v1/teaching_service_pb";
import { Segmented, TextField } from "../../ui/fields";
import { useLoad } from "../../ui/hooks/use_load";
import { rich, t } from "../../ui/messages";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";
import { duration, formatDate, formatFixed } from "../../ui/words";
import { localTime } from "../parts/due_field";
import { Grid } from "../parts/grid";
import type { OpenGroup } from "./with_group";

const USUAL_TERM_MS = 15 * 7 * 86_400_000;

function Cell({ rounds }: { rounds: TermFigures_Rounds | undefined }) {
  if (!rounds?.played) return <td class="muted">–</td>;
  const { played, solved, meanLevel, meanSeconds } = rounds;
  const share = solved / played;
  return (
    <td class={share >= 2 / 3 ? "good" : share < 1 / 3 ? "bad" : "fair"}>
      {rich("<b>{percent}%</b> of {played}", {
        percent: Math.round(100 * share),
        played,
        b: (inner) => <b>{inner}</b>,
      })}
      <small>
        {[
          meanLevel && t("level {level}", { level: formatFixed(meanLevel, 1) }),
          meanSeconds !== undefined && duration(meanSeconds),
        ]
          .filter(Boolean)
          .join(" · ")}
      </small>
    </td>
  );
}

function Avoided({ figures }: { figures: TermFigures }) {
  return (
    <>
      {figures.operators
        .filter(({ avoided }) => avoided)
        .map(({ symbol, used, calledFor }) => (
          <div key={symbol}>
            {rich("{operator} used in {used} of {total}", {
              operator: <b>{symbol.replace("-", "−")}</b>,
              used,
              total: calledFor,
            })}
          </div>
        ))}
    </>
  );
}

function weekOf(monday: string): string {
  return formatDate(new Date(`${monday}T00:00`), { day: "numeric", month: "short" });
}

/** The first row is the whole class's. */
function ClassWeeks({ rows }: { rows: TermFigures[] }) {
  const mondays = (rows[0]?.weeks ?? []).map(({ monday }) => monday).reverse();
  return (
    <Grid label={t("Weeks")} headings={[t("Name"), t("Avoids"), t("All weeks"), ...mondays.map(weekOf)]}>
      {rows.map((figures) => (
        <tr key={figures.player?.id}>
          <th scope="row">
            <bdi>{figures.player?.name ?? t("Whole class")}</bdi>
          </th>
          <td>
            <Avoided figures={figures} />
          </td>
          <Cell rounds={figures.total} />
          {mondays.map((monday) => (
            <Cell key={monday} rounds={figures.weeks.find((week) => week.monday === monday)} />
          ))}
        </tr>
      ))}
    </Grid>
  );
}

function OwnWeeks({ figures }: { figures: TermFigures }) {
  return (
    <>
      <Grid label={t("Weeks")} headings={[t("Week"), t("Solved")]}>
        {[figures.total, ...[...figures.weeks].reverse()].map((rounds) => (
          <tr key={rounds?.monday}>
            <th scope="row">{rounds?.monday ? weekOf(rounds.monday) : t("All weeks")}</th>
            <Cell rounds={rounds} />
          </tr>
        ))}
      </Grid>
      {figures.operators.some(({ avoided }) => avoided) && (
        <div class="notice">
          {t("These would often have been the easiest way:")} <Avoided figures={figures} />
        </div>
      )}
    </>
  );
}

function Weeks({ wholeClass, members }: GetTermReportResponse) {
  const first = wholeClass ?? members[0];
  if (!first?.weeks.length)
    return <p class="card centre muted">{t("Nothing has been played since then.")}</p>;
  return wholeClass ? <ClassWeeks rows={[wholeClass, ...members]} /> : <OwnWeeks figures={first} />;
}

export function TermPage({ group, login }: OpenGroup) {
  const [game, setGame] = useState(SOLO_GAMES[0].game);
  const [day, setDay] = useState(localTime(Date.now() - USUAL_TERM_MS).slice(0, 10));
  const sinceUnixTimeMs = BigInt(new Date(`${day}T00:00`).getTime() || 0);
  const { value, failure } = useLoad(
    () => teaching(login.token).getTermReport({ group: group.id, game, sinceUnixTimeMs }),
    [game, day],
  );
  return (
    <Page
      title={
        group.role === GroupRole.ORGANISER ? t("The term in {group}", { group: group.name }) : t("My term")
      }
      lead={t(
        "For each week of lessons and homework: the share solved, and the mean level and time of what was solved.",
      )}
      width="wide"
    >
      <div class="term-marks row">
        <Segmented
          label={t("Game")}
          choices={SOLO_GAMES.map((each) => ({ value: each.game, label: each.title }))}
          value={game}
          onValue={setGame}
        />
        <TextField label={t("Since")} type="date" max="9999-12-31" value={day} onValue={setDay} />
        <a class="button" href={`/groups/${group.id}`}>
          {t("Back to the group")}
        </a>
      </div>
      <ErrorNotice failure={failure} />
      {!value && !failure && <Waiting>{t("Adding up")}</Waiting>}
      {value && <Weeks {...value} />}
      <small>
        {t(
          "An operator counts as avoided if the easiest solution used it in at least 4 answered puzzles, and under a third of those answers did.",
        )}
      </small>
    </Page>
  );
}
