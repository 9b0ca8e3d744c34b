// A tournament for a projector: how to enter, and then the bracket or the table. Nothing on it scrolls.
import { ArrowLeft, Trophy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import { RoomSession } from "../../api/room_session";
import { addressToType, isLoopback, sharedOrigin } from "../../api/server_address";
import { gameOf } from "../../games/catalogue";
import { GameBadge } from "../../games/game_badge";
import { TournamentPhase, type Tournament } from "../../generated/parlour/v1/tournament_service_pb";
import { Avatar } from "../../players/avatar";
import { Controls } from "../../shared/projector/controls";
import { Fit } from "../../ui/fit";
import { Screen } from "../../shared/projector/screen";
import { Button } from "../../ui/button";
import { isolated, rich, t } from "../../ui/messages";
import { tournamentPath } from "../../ui/navigation";
import { useTitle } from "../../ui/page";
import { QrCode } from "../../ui/qr_code";
import { Bracket } from "./bracket";
import { BreakClock } from "./break_clock";
import { PhaseButton } from "./controls";
import { describeSigns, Match, type MatchesProps, type MatchPlace } from "./match";
import { MatchDialog } from "./match_dialog";
import { byRank, Table } from "./table";
import { isOrganiser, type View } from "./view";
import { describeState, formatOf, isKnockout, roundName } from "./wording";

const TURN_PAGE_MS = 8000;
const MATCHES_BESIDE_TABLE = 8;
const ROWS_IN_COLUMN = 16;
const ROWS_ON_SCREEN = 64;
/** The most matches that a bracket's first column can show legibly, as a power of two. More are listed. */
const WIDEST_BRACKET = 4;

/** What does not fit is shown a page at a time, in turn. */
function usePages<T>(items: T[], size: number): { shown: T[]; note: string } {
  const [turns, setTurns] = useState(0);
  const pages = Math.ceil(items.length / size);
  useEffect(() => {
    if (pages < 2) return;
    const timer = setInterval(() => setTurns((count) => count + 1), TURN_PAGE_MS);
    return () => clearInterval(timer);
  }, [pages]);
  const page = turns % (pages || 1);
  return {
    shown: items.slice(page * size, (page + 1) * size),
    note: pages > 1 ? ` · ${page + 1}/${pages}` : "",
  };
}

function Entering({ view }: { view: View }) {
  const { code, entrants, options } = view.tournament;
  const { description, ties } = formatOf(options?.format);
  return (
    <main class="screen-main lobby">
      <section class="screen-invitation" aria-label={t("compete.tournament.how_to_enter")}>
        <QrCode url={sharedOrigin.value + tournamentPath(code)} />
        <p>
          {rich("compete.tournament.scan_or_open_address", {
            address: (
              <strong class="screen-address" dir="ltr">
                {addressToType()}
              </strong>
            ),
          })}
        </p>
        <p class="screen-code" dir="ltr">
          {code}
        </p>
        {isLoopback(sharedOrigin.value) && (
          <p class="screen-caveat">{t("compete.tournament.only_this_computer_can")}</p>
        )}
      </section>
      <div class="screen-column">
        <div class="row spread">
          <h2 class="screen-headline" aria-live="polite">
            {describeState(view.tournament)}
          </h2>
          {isOrganiser(view) && <PhaseButton view={view} />}
        </div>
        <Fit largestEm={1.3}>
          <ul class="screen-arrivals">
            {entrants.map(({ player }) => (
              <li key={player?.id}>
                <Avatar player={player} />
                <bdi class="truncate">{player?.name}</bdi>
              </li>
            ))}
          </ul>
        </Fit>
        <p class="screen-rules screen-panel">
          {description} {ties}
        </p>
      </div>
    </main>
  );
}

function LatestRound({ perPage, ...props }: MatchesProps & { perPage: number }) {
  const { tournament } = props;
  const round = tournament.rounds.length;
  const { shown, note } = usePages([...(tournament.rounds[round - 1]?.pairings.keys() ?? [])], perPage);
  return (
    <section class="screen-column screen-panel screen-standings">
      <h2 class="eyebrow">{roundName(tournament, round) + note}</h2>
      <Fit>
        <ul class="match-grid">
          {shown.map((index) => (
            <li key={index}>
              <Match {...props} place={{ round, index }} />
            </li>
          ))}
        </ul>
      </Fit>
    </section>
  );
}

function Standings({ tournament }: { tournament: Tournament }) {
  const { shown } = usePages(byRank(tournament), ROWS_ON_SCREEN);
  const count = Math.ceil(Math.min(tournament.entrants.length, ROWS_ON_SCREEN) / ROWS_IN_COLUMN);
  const rows = count > 3 ? ROWS_IN_COLUMN : Math.ceil(shown.length / count);
  const columns = Array.from({ length: count }, (_, index) => shown.slice(index * rows, (index + 1) * rows));
  return (
    <section class="screen-column screen-panel screen-standings">
      <Fit largestEm={1.2}>
        <div class="screen-tables">
          {columns.map((column, index) => (
            <div key={index}>
              {column.length > 0 && <Table tournament={tournament} rows={column} brief={count > 1} />}
            </div>
          ))}
        </div>
      </Fit>
    </section>
  );
}

function Knockout(props: MatchesProps) {
  const { rounds, plannedRounds } = props.tournament;
  // Early rounds of a large field make way once they are over, until only the last sixteen remain.
  const firstRound = Math.max(1, Math.min(rounds.length, plannedRounds - 3));
  const depth = plannedRounds - firstRound;
  if (depth > WIDEST_BRACKET) return <LatestRound {...props} perPage={32} />;
  return (
    <section class="screen-column screen-panel" aria-label={t("compete.tournament.bracket")}>
      <Fit largestEm={[1.8, 1.5, 1.2, 1][depth] ?? 0.7}>
        <Bracket {...props} firstRound={firstRound} facing={depth === WIDEST_BRACKET} />
      </Fit>
    </section>
  );
}

/** One table's match in place of the tournament, until it ends. */
function Watching({ session, onDone }: { session: RoomSession; onDone: () => void }) {
  const ended = session.connection.value === "ended";
  useEffect(() => () => session.close(), [session]);
  useEffect(() => {
    if (ended) onDone();
  }, [ended]);
  return (
    <>
      <Screen session={session} />
      <Button size="small" class="screen-back" onClick={onDone}>
        <ArrowLeft /> {t("compete.tournament.back_to_the_tournament")}
      </Button>
    </>
  );
}

function Board({ view, onWatch }: { view: View; onWatch: (room: string) => Promise<void> }) {
  const { tournament, failure } = view;
  const { options, phase, code, rounds } = tournament;
  const game = gameOf(options?.config);
  const [opened, setOpened] = useState<MatchPlace>();
  const matches = { tournament, onOpen: setOpened };
  const entering = phase === TournamentPhase.ENTERING;
  useTitle(options?.name ?? code);
  return (
    <>
      <div class={`screen tournament-screen banner tone-${game.tone}`}>
        <header class="screen-header">
          <GameBadge game={game} />
          <div class="grow">
            <h1 class="truncate">{options?.name}</h1>
            <p class="muted">
              {[formatOf(options?.format).label, game.title, isolated(code), describeSigns(tournament)]
                .filter(Boolean)
                .join(" · ")}
            </p>
          </div>
          {failure && (
            <p class="notice bad row" role="status">
              <span class="spinner" aria-hidden="true" /> {t("compete.tournament.reconnecting")}
            </p>
          )}
          {!entering && (
            <div class="tournament-state">
              <h2 class="row nowrap" aria-live="polite">
                {phase === TournamentPhase.FINISHED && <Trophy />} {describeState(tournament)}
              </h2>
              <BreakClock tournament={tournament} />
            </div>
          )}
          <Controls />
        </header>
        {entering && <Entering view={view} />}
        {rounds.length > 0 &&
          (isKnockout(tournament) ? (
            <main class="screen-main whole">
              <Knockout {...matches} />
            </main>
          ) : (
            <main class="screen-main">
              <Standings tournament={tournament} />
              <LatestRound {...matches} perPage={MATCHES_BESIDE_TABLE} />
            </main>
          ))}
      </div>
      {opened && (
        <MatchDialog view={view} place={opened} onWatch={onWatch} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}

export function TournamentScreen({ view }: { view: View }) {
  const [session, setSession] = useState<RoomSession>();
  async function watch(id: string) {
    const { room } = await api(view.token).rooms.joinRoom({ room: id, spectate: true });
    if (room) setSession(new RoomSession(room, view.token));
  }
  if (session) return <Watching session={session} onDone={() => setSession(undefined)} />;
  return <Board view={view} onWatch={watch} />;
}
