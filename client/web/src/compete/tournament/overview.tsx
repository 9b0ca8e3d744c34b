// A tournament's page, for entrants, the organiser and anybody who has its code.
import { Presentation, Trophy } from "lucide-preact";
import { useState } from "preact/hooks";
import { gameOf } from "../../games/catalogue";
import {
  TournamentPhase,
  type Entrant,
  type Tournament,
} from "../../generated/parlour/v1/tournament_service_pb";
import { Avatar } from "../../players/avatar";
import { KeyReminder } from "../../players/key_reminder";
import { PlayingAs } from "../../players/playing_as";
import { joinArranged } from "../../shared/rooms/join_arranged";
import { WaysIn } from "../../shared/rooms/ways_in";
import { Button } from "../../ui/button";
import { ConfirmDialog } from "../../ui/dialogs/confirm_dialog";
import { useCommand } from "../../ui/hooks/use_command";
import { isolated, t } from "../../ui/messages";
import { AS_THIS_PLAYER, tournamentPath } from "../../ui/navigation";
import { ErrorNotice } from "../../ui/notice";
import { Page } from "../../ui/page";
import { ScrollingBracket } from "./bracket";
import { BreakClock } from "./break_clock";
import { FinishButton, PhaseButton, ResultsButton } from "./controls";
import { describeSigns, type MatchPlace } from "./match";
import { MatchDialog } from "./match_dialog";
import { describeOwnPart, EntryForm, YourMatch } from "./own_part";
import { Rounds } from "./rounds";
import { byRank, Table, WithdrawButton } from "./table";
import { isOrganiser, ownEntry, update, type View } from "./view";
import { describeState, formatOf, isKnockout, takesEntries } from "./wording";

interface PartProps {
  view: View;
  onWithdraw?: (entrant: Entrant) => void;
  onReinstate?: (entrant: Entrant) => void;
}

function Entries({ view: { tournament }, onWithdraw }: PartProps) {
  const { code, entrants, plannedRounds } = tournament;
  return (
    <div class="tournament-columns even">
      <section class="card" aria-label={t("compete.tournament.invite_entrants")}>
        <WaysIn code={code} path={tournamentPath(code)} />
      </section>
      <section class="card panel">
        <h2 class="eyebrow">
          {t("compete.tournament.entrants")} · {entrants.length}
        </h2>
        <ul class="tournament-entrants" aria-label={t("compete.tournament.entrants")}>
          {entrants.map((entrant) => (
            <li key={entrant.player?.id} class="row nowrap">
              <Avatar player={entrant.player} />
              <b class="grow truncate">{entrant.player?.name}</b>
              {onWithdraw && <WithdrawButton entrant={entrant} onWithdraw={onWithdraw} />}
            </li>
          ))}
        </ul>
        <small>
          {entrants.length < 2
            ? t("compete.tournament.it_takes_two_to")
            : t("compete.tournament.that_makes_rounds", { count: plannedRounds })}
        </small>
      </section>
    </div>
  );
}

function Play({ view, ...actions }: PartProps) {
  const { tournament, login } = view;
  const [opened, setOpened] = useState<MatchPlace>();
  const matches = { tournament, me: login?.id, onOpen: setOpened };
  const knockout = isKnockout(tournament);
  return (
    <div class={knockout ? "stack" : "tournament-columns"}>
      {knockout ? <ScrollingBracket {...matches} /> : <Rounds {...matches} />}
      <section
        class="card tournament-table tournament-scroll"
        aria-label={t("compete.tournament.standings")}
        tabIndex={0}
      >
        <Table tournament={tournament} rows={byRank(tournament)} me={login?.id} {...actions} />
      </section>
      {opened && (
        <MatchDialog
          view={view}
          place={opened}
          onWatch={async (room) => login && joinArranged(room, login, { spectate: true })}
          onClose={() => setOpened(undefined)}
        />
      )}
    </div>
  );
}

/** The ways to show the results to others. An organiser needs them above a table that may be long. */
function Sharing({ view }: { view: View }) {
  return (
    <div class="row">
      <a class="button small" href={`${tournamentPath(view.tournament.code)}/screen`} {...AS_THIS_PLAYER}>
        <Presentation /> {t("compete.tournament.projector")}
      </a>
      <ResultsButton view={view} />
    </div>
  );
}

function Terms({ tournament: { options } }: { tournament: Tournament }) {
  if (!options?.config) return null;
  const { description, ties } = formatOf(options.format);
  return (
    <section class="stack tight">
      <h2>{t("compete.tournament.how_it_works")}</h2>
      <p>
        {description} {ties}{" "}
        {t("compete.tournament.a_match_waits_seconds", { seconds: options.waitSeconds ?? 0 })}
      </p>
      <details class="disclosure">
        <summary>{t("compete.tournament.how_to_play")}</summary>
        <ol class="rules">
          {gameOf(options.config)
            .rules(options.config)
            .map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
        </ol>
      </details>
    </section>
  );
}

function describeWithdrawal(myself: boolean, entering: boolean): string {
  if (entering)
    return myself
      ? t("compete.tournament.you_can_enter_again")
      : t("compete.tournament.they_can_enter_again");
  return myself ? t("compete.tournament.you_lose_any_match") : t("compete.tournament.they_lose_any_match");
}

export function Overview({ view }: { view: View }) {
  const { tournament, login, yourRoom, failure } = view;
  const { code, options, phase, organiser, rounds } = tournament;
  const [leaver, setLeaver] = useState<Entrant>();
  const game = gameOf(options?.config);
  const own = ownEntry(view);
  const entering = phase === TournamentPhase.ENTERING;
  const finished = phase === TournamentPhase.FINISHED;
  const inCharge = isOrganiser(view) && !finished;
  const signs = describeSigns(tournament);
  const [returner, setReturner] = useState<Entrant>();
  const mayEnter = takesEntries(tournament) && !own;
  const { run } = useCommand();
  const reinstate = ({ player }: Entrant) => update(view, { case: "reinstate", value: player?.id ?? "" });
  const parts = {
    view,
    onWithdraw: inCharge ? setLeaver : undefined,
    onReinstate: isOrganiser(view) && !tournament.finishedByOrganiser ? setReturner : undefined,
  };
  const leavingMyself = leaver?.player?.id === login?.id;
  return (
    <Page
      title={options?.name ?? code}
      lead={[
        formatOf(options?.format).label,
        game.title,
        t("compete.tournament.run_by_name", { name: organiser?.name }),
        isolated(code),
      ].join(" · ")}
      width="wide"
      tone={game.tone}
    >
      <ErrorNotice failure={failure} />
      <KeyReminder />
      {login && options?.group && !(mayEnter && !inCharge) && <PlayingAs login={login} />}
      <section class="tournament-state banner stack tight">
        {finished && <Trophy />}
        <div class="stack tight" role="status">
          <h2>{describeState(tournament)}</h2>
          {own && <p>{describeOwnPart(view)}</p>}
        </div>
        <BreakClock tournament={tournament} />
      </section>
      {login && yourRoom && <YourMatch view={view} login={login} />}
      {inCharge && (
        <div class="start-controls">
          <PhaseButton view={view} />
          {mayEnter && <EntryForm view={view} />}
          <FinishButton view={view} />
        </div>
      )}
      {mayEnter && !inCharge && <EntryForm view={view} />}
      {entering && <Entries {...parts} />}
      {rounds.length > 0 && (
        <>
          {isOrganiser(view) && <Sharing view={view} />}
          <Play {...parts} />
          {signs && <small>{signs}</small>}
          {!isOrganiser(view) && <Sharing view={view} />}
        </>
      )}
      {own && !own.withdrawn && !finished && (
        <div class="row">
          <Button variant="danger" size="small" onClick={() => setLeaver(own)}>
            {t("compete.tournament.withdraw_myself")}
          </Button>
        </div>
      )}
      {own?.withdrewSelf && !finished && (
        <div class="row">
          <Button size="small" onClick={() => run(() => reinstate(own))}>
            {t("compete.tournament.undo_my_withdrawal")}
          </Button>
        </div>
      )}
      <Terms tournament={tournament} />
      {returner && (
        <ConfirmDialog
          title={t("compete.tournament.bring_back_name", { name: returner.player?.name })}
          text={t("compete.tournament.if_the_withdrawal_cost")}
          action={t("compete.tournament.bring_back")}
          onConfirm={() => reinstate(returner)}
          onClose={() => setReturner(undefined)}
        />
      )}
      {leaver && (
        <ConfirmDialog
          title={
            leavingMyself
              ? t("compete.tournament.withdraw_from_the_tournament")
              : t("compete.tournament.withdraw_name", { name: leaver.player?.name })
          }
          text={describeWithdrawal(leavingMyself, entering)}
          action={t("compete.tournament.withdraw")}
          onConfirm={() => update(view, { case: "withdraw", value: leaver.player?.id ?? "" })}
          onClose={() => setLeaver(undefined)}
        />
      )}
    </Page>
  );
}
