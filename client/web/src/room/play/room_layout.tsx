// Arranges the room: the header, the status, the stage, and beside or below it the players and the chat.
import { Menu as MenuIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isArranged, isPlaying, isSolo } from "../../api/room_facts";
import type { Status } from "../../games/game_ui";
import { entryOf } from "../../games/parts/players";
import { RoomPhase } from "../../generated/parlour/v1/room_pb";
import { NotYouButton } from "../../players/playing_as";
import { GoOnButton } from "../../shared/rooms/go_on_button";
import { Button } from "../../ui/button";
import { lazyDialog } from "../../ui/lazy_page";
import { loadLaterMessages, t } from "../../ui/messages";
import { Logo } from "../../ui/page";
import { ArrangedLobby, purposeOf } from "./arranged";
import { ChatButton, ChatPanel } from "./chat";
import { GroupNotices } from "./group_notices";
import { Lobby } from "./lobby";
import { MatchOver } from "./match_over";
import { PastRounds } from "./past_rounds";
import { Players } from "./players";
import { useRoom } from "./room_context";
import { BetweenRounds, Round } from "./round";
import { StatusBar } from "./status_bar";
import { WaitingList } from "./waiting_list";

const loadMenu = async () => (await import("./menu")).Menu;
const Menu = lazyDialog(loadMenu);

/** The same width as in room.css. */
// Not for players.
const WIDE_SCREEN = "(min-width: 56rem)";
/** A longer list of players would push the chat off a laptop's screen. */
const SEATS_ABOVE_CHAT = 8;

function useWideScreen(): boolean {
  const [wide, setWide] = useState(matchMedia(WIDE_SCREEN).matches);
  useEffect(() => {
    const query = matchMedia(WIDE_SCREEN);
    query.onchange = () => setWide(query.matches);
    return () => (query.onchange = null);
  }, []);
  return wide;
}

function RoomHeader({ withChat }: { withChat: boolean }) {
  const { room, game, login } = useRoom();
  const purpose = purposeOf(room);
  const [menuOpen, setMenuOpen] = useState(false);
  // It is fetched ahead, so that it opens while the connection is lost.
  useEffect(
    () =>
      void loadLaterMessages()
        .then(loadMenu)
        .catch(() => undefined),
    [],
  );
  return (
    <header class="room-header">
      <Logo />
      <h1 class="grow">
        {game.title}{" "}
        <small>
          <span class="room-code" dir={purpose ? undefined : "ltr"}>
            {purpose?.title ?? room.code}
          </span>
          {isPlaying(room) &&
            !(isSolo(room) && room.matchRounds === 1) &&
            ` · ${t("room.play.round_round_of_total", { round: room.matchRound, total: room.matchRounds })}`}
        </small>
      </h1>
      {room.group && <NotYouButton login={login} />}
      {withChat && <ChatButton />}
      <Button variant="quiet" size="icon" aria-label={t("room.play.menu")} onClick={() => setMenuOpen(true)}>
        <MenuIcon />
      </Button>
      {menuOpen && <Menu onClose={() => setMenuOpen(false)} />}
    </header>
  );
}

export interface RoomLayoutProps {
  /** Replaces the viewer's status line. */
  status?: Status;
  /** Replaces the viewer's stage during a round. */
  round?: ComponentChildren;
}

function Phase({ playersInLobby, round }: { playersInLobby: boolean; round: ComponentChildren }) {
  const { room } = useRoom();
  switch (room.phase) {
    case RoomPhase.ROUND:
      return <>{round ?? <Round />}</>;
    case RoomPhase.BETWEEN_ROUNDS:
      return <BetweenRounds />;
    case RoomPhase.MATCH_OVER:
      return <MatchOver />;
    default:
      return isArranged(room) ? <ArrangedLobby /> : <Lobby withPlayers={playersInLobby} />;
  }
}

export function RoomLayout({ status, round }: RoomLayoutProps) {
  const { room, game, sharers, commands, login, isSeated } = useRoom();
  const wide = useWideScreen();
  const playersInLobby = !wide && room.phase === RoomPhase.LOBBY;
  const withChat = !sharers && !isSolo(room);
  // What comes and goes during a round stays below a player's controls, so that they do not move.
  const hasControls = isSeated && room.phase === RoomPhase.ROUND;
  const isAwaited = entryOf(room.seats, login.id)?.awaited;
  const goOn = room.mayGoOn && <GoOnButton room={room} commands={commands} />;
  const notices = (
    <>
      <GroupNotices />
      <WaitingList outOfSight={hasControls} />
    </>
  );
  const main = useRef<HTMLElement>(null);
  // A new phase removes the control that had the focus, and must be seen from its top.
  useEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [room.phase, room.round]);
  return (
    <div class={`room tone-${game.tone}`}>
      <RoomHeader withChat={!wide && withChat} />
      <main ref={main} class="room-main" tabIndex={-1}>
        <StatusBar status={status} />
        {!hasControls && notices}
        {!isAwaited && goOn}
        <Phase playersInLobby={playersInLobby} round={round} />
        {isAwaited && goOn}
        {hasControls && notices}
      </main>
      <aside
        class={room.seats.length > SEATS_ABOVE_CHAT ? "stack crowded" : "stack"}
        aria-label={t("room.play.room")}
      >
        {!playersInLobby && <Players />}
        <PastRounds />
        {wide && withChat && <ChatPanel />}
      </aside>
    </div>
  );
}
