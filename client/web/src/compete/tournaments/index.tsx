// The player's tournaments, and the way to make one.
import { ChevronRight, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Login } from "../../api/logins";
import { tournaments } from "../../api/tournaments";
import { gameOf } from "../../games/catalogue";
import { GameBadge } from "../../games/game_badge";
import type { Tournament } from "../../generated/parlour/v1/tournament_service_pb";
import { KeyReminder } from "../../players/key_reminder";
import { OrganiserSignIn } from "../../players/organiser_sign_in";
import { WithLogin } from "../../players/with_login";
import { Button } from "../../ui/button";
import { useLoad } from "../../ui/hooks/use_load";
import { rich, t } from "../../ui/messages";
import { tournamentPath } from "../../ui/navigation";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";
import { formatOf, PHASES } from "../tournament/wording";
import { NewTournament } from "./new_tournament";

function Row({
  tournament: { code, options, organiser, phase },
  me,
}: {
  tournament: Tournament;
  me: string;
}) {
  const runBy =
    organiser?.id === me
      ? t("compete.tournaments.run_by_you")
      : t("compete.tournaments.run_by_name", { name: organiser?.name });
  return (
    <li>
      <a class="link-row" href={tournamentPath(code)}>
        <GameBadge game={gameOf(options?.config)} />
        <span class="grow">
          <b>{options?.name}</b>
          <small>
            {PHASES[phase]} · {formatOf(options?.format).label} · {runBy}
          </small>
        </span>
        <ChevronRight />
      </a>
    </li>
  );
}

function Tournaments({ login }: { login: Login }) {
  const { value, failure } = useLoad(() => tournaments(login.token).listTournaments({}), []);
  const [making, setMaking] = useState(false);
  if (!value)
    return failure ? (
      <ErrorNotice failure={failure} />
    ) : (
      <Waiting>{t("compete.tournaments.loading")}</Waiting>
    );
  if (value.tournaments.length === 0) return <NewTournament login={login} />;
  return (
    <>
      {making ? (
        <NewTournament login={login} autoFocus />
      ) : (
        <Button variant="primary" onClick={() => setMaking(true)}>
          <Plus /> {t("compete.tournaments.new_tournament")}
        </Button>
      )}
      <ul class="room-list card link-list" aria-label={t("compete.tournaments.your_tournaments")}>
        {value.tournaments.map((tournament) => (
          <Row key={tournament.code} tournament={tournament} me={login.id} />
        ))}
      </ul>
    </>
  );
}

export function TournamentsPage() {
  return (
    <Page
      title={t("compete.tournaments.tournaments")}
      lead={rich("compete.tournaments.everyone_is_paired_and", { link: (inner) => <a href="/">{inner}</a> })}
    >
      <KeyReminder />
      <WithLogin otherwise={<OrganiserSignIn newcomer={t("compete.tournaments.i_have_no_key")} />}>
        {(login) => <Tournaments login={login} />}
      </WithLogin>
    </Page>
  );
}
