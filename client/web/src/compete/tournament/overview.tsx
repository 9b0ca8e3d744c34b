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
      <section class="card" aria-label={t("Invite entrants")}>
        <WaysIn code={code} path={tournamentPath(code)} />
      </section>
      <section class="card panel">
        <h2 class="eyebrow">
          {t("Entrants")} · {entrants.length}
        </h2>
        <ul class="tournament-entrants" aria-label={t("Entrants")}>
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
            ? t("It takes two to start.")
            : t("That makes {count, plural, one {# round} other {# rounds}}.", { count: plannedRounds })}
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
      <section class="card tournament-table tournament-scroll" aria-label={t("Standings")} tabIndex={0}>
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
        <Presentation /> {t("Projector")}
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
      <h2>{t("How it works")}</h2>
      <p>
        {description} {ties}{" "}
        {t(
          "A match waits {seconds, plural, one {# second} other {# seconds}} for a player, who then loses by walkover.",
          { seconds: options.waitSeconds ?? 0 },
        )}
      </p>
      <details class="disclosure">
        <summary>{t("How to play")}</summary>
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
    return myself ? t("You can enter again until it starts.") : t("They can enter again until it starts.");
  return myself
    ? t("You lose any match in play, and play no more unless this is undone.")
    : t("They lose any match in play, and play no more unless this is undone.");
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
        t("Run by {name}", { name: organiser?.name }),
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
            {t("Withdraw myself")}
          </Button>
        </div>
      )}
      {own?.withdrewSelf && !finished && (
        <div class="row">
          <Button size="small" onClick={() => run(() => reinstate(own))}>
            {t("Undo my withdrawal")}
          </Button>
        </div>
      )}
      <Terms tournament={tournament} />
      {returner && (
        <ConfirmDialog
          title={t("Bring back {name}?", { name: returner.player?.name })}
          text={t(
            "If the withdrawal cost them their match in the latest round, it is played again, and both players must come to it.",
          )}
          action={t("Bring back")}
          onConfirm={() => reinstate(returner)}
          onClose={() => setReturner(undefined)}
        />
      )}
      {leaver && (
        <ConfirmDialog
          title={
            leavingMyself
              ? t("Withdraw from the tournament?")
              : t("Withdraw {name}?", { name: leaver.player?.name })
          }
          text={describeWithdrawal(leavingMyself, entering)}
          action={t("Withdraw")}
          onConfirm={() => update(view, { case: "withdraw", value: leaver.player?.id ?? "" })}
          onClose={() => setLeaver(undefined)}
        />
      )}
    </Page>
  );
}
