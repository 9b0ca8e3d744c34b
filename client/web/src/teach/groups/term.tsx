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
      {rich("teach.groups.percent_of_played", {
        percent: Math.round(100 * share),
        played,
        b: (inner) => <b>{inner}</b>,
      })}
      <small>
        {[
          meanLevel && t("teach.groups.level_level", { level: formatFixed(meanLevel, 1) }),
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
            {rich("teach.groups.operator_used_in_used", {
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
    <Grid
      label={t("teach.groups.weeks")}
      headings={[
        t("teach.groups.name"),
        t("teach.groups.avoids"),
        t("teach.groups.all_weeks"),
        ...mondays.map(weekOf),
      ]}
    >
      {rows.map((figures) => (
        <tr key={figures.player?.id}>
          <th scope="row">
            <bdi>{figures.player?.name ?? t("teach.groups.whole_class")}</bdi>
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
      <Grid label={t("teach.groups.weeks")} headings={[t("teach.groups.week"), t("teach.groups.solved")]}>
        {[figures.total, ...[...figures.weeks].reverse()].map((rounds) => (
          <tr key={rounds?.monday}>
            <th scope="row">{rounds?.monday ? weekOf(rounds.monday) : t("teach.groups.all_weeks")}</th>
            <Cell rounds={rounds} />
          </tr>
        ))}
      </Grid>
      {figures.operators.some(({ avoided }) => avoided) && (
        <div class="notice">
          {t("teach.groups.these_would_often_have")} <Avoided figures={figures} />
        </div>
      )}
    </>
  );
}

function Weeks({ wholeClass, members }: GetTermReportResponse) {
  const first = wholeClass ?? members[0];
  if (!first?.weeks.length)
    return <p class="card centre muted">{t("teach.groups.nothing_has_been_played")}</p>;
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
        group.role === GroupRole.ORGANISER
          ? t("teach.groups.the_term_in_group", { group: group.name })
          : t("teach.groups.my_term")
      }
      lead={t("teach.groups.for_each_week_of")}
      width="wide"
    >
      <div class="term-marks row">
        <Segmented
          label={t("teach.groups.game")}
          choices={SOLO_GAMES.map((each) => ({ value: each.game, label: each.title }))}
          value={game}
          onValue={setGame}
        />
        <TextField
          label={t("teach.groups.since")}
          type="date"
          max="9999-12-31"
          value={day}
          onValue={setDay}
        />
        <a class="button" href={`/groups/${group.id}`}>
          {t("teach.groups.back_to_the_group")}
        </a>
      </div>
      <ErrorNotice failure={failure} />
      {!value && !failure && <Waiting>{t("teach.groups.adding_up")}</Waiting>}
      {value && <Weeks {...value} />}
      <small>{t("teach.groups.an_operator_counts_as")}</small>
    </Page>
  );
}
