// The chat: a panel on a wide screen, and a dialog behind a button on a narrow one.
import { MessageCircle, SendHorizontal } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Event } from "../../generated/parlour/v1/event_pb";
import { ChatMode, RoomPhase } from "../../generated/parlour/v1/room_pb";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialogs/dialog";
import { useAction } from "../../ui/hooks/use_action";
import { ErrorNotice } from "../../ui/notice";
import { toast } from "../../ui/toast";
import { useColour } from "../../players/colours";
import { t } from "../../ui/messages";
import "./chat.css";
import { describeEvent } from "./event_lines";
import { useRoom, type RoomState } from "./room_context";

const MAX_LINES = 200;
const MAX_TOAST_CHARACTERS = 90;
/** The log follows new lines unless the reader has scrolled further up than this. */
const FOLLOW_PIXELS = 40;
/** The server empties the chat of a player who has been removed or forgotten. */
function isLogged(event: Event): boolean {
  return Boolean(event.kind.case === "chat" ? event.kind.value.text : describeEvent(event));
}

function useLines(): Event[] {
  const events = useRoom().session.events.value;
  return useMemo(() => events.filter(isLogged).slice(-MAX_LINES), [events]);
}

function Line({ event }: { event: Event }) {
  const { kind, player } = event;
  const text = describeEvent(event);
  const { tone } = useColour(player);
  if (kind.case === "notice") return <p class="chat-notice">{text}</p>;
  if (kind.case !== "chat") return <small>{text}</small>;
  return (
    <p>
      <b class={tone}>
        <bdi>{player?.name}</bdi>
      </b>{" "}
      {kind.value.byHost && (
        <>
          <span class="chip chat-host">{t("room.play.host")}</span>{" "}
        </>
      )}
      <bdi>{kind.value.text}</bdi>
    </p>
  );
}

function ChatLog() {
  const lines = useLines();
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(
      () => following.current && log.current?.scrollTo(0, log.current.scrollHeight),
    );
    return () => cancelAnimationFrame(frame);
  }, [lines]);
  return (
    <div
      ref={log}
      class="chat-log"
      role="log"
      aria-label={t("room.play.chat_history")}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < FOLLOW_PIXELS;
      }}
    >
      {lines.length === 0 && <small>{t("room.play.nobody_has_said_anything")}</small>}
      {lines.map((event) => (
        <Line key={String(event.revision)} event={event} />
      ))}
    </div>
  );
}

/** Why the server would refuse the viewer's chat just now, if it would. */
function whyClosed({ room, login, isHost }: RoomState): string | undefined {
  if (isHost) return undefined;
  if (room.muted.some(({ id }) => id === login.id)) return t("room.play.the_host_has_muted");
  if (room.policy?.chat === ChatMode.OFF) return t("room.play.the_host_has_switched");
  if (room.policy?.chat === ChatMode.BETWEEN_ROUNDS && room.phase === RoomPhase.ROUND)
    return t("room.play.chat_opens_again_after");
  return undefined;
}

function ChatForm() {
  const state = useRoom();
  const { room, rooms } = state;
  const closed = whyClosed(state);
  const [text, setText] = useState("");
  const { failure, run } = useAction();

  async function send() {
    setText("");
    try {
      await rooms.sendChat({ room: room.id, text });
    } catch (error) {
      setText((typedSince) => typedSince || text);
      throw error;
    }
  }

  if (closed)
    return (
      <p class="notice" role="status">
        {closed}
      </p>
    );
  return (
    <form
      class="stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) run(send);
      }}
    >
      <ErrorNotice failure={failure} />
      <div class="row nowrap">
        <input
          class="input"
          dir="auto"
          aria-label={t("room.play.message")}
          placeholder={t("room.play.say_something")}
          autocomplete="off"
          enterkeyhint="send"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Button type="submit" variant="primary" size="icon" aria-label={t("room.play.send")}>
          <SendHorizontal />
        </Button>
      </div>
    </form>
  );
}

export function ChatPanel() {
  return (
    <section class="card panel chat-panel">
      <h2 class="eyebrow">{t("room.play.chat")}</h2>
      <ChatLog />
      <ChatForm />
    </section>
  );
}

function preview({ kind, player }: Event): string {
  const characters = [...(kind.case === "chat" ? kind.value.text : "")];
  const ending = characters.length > MAX_TOAST_CHARACTERS ? "…" : "";
  const name = player?.name;
  const text = characters.slice(0, MAX_TOAST_CHARACTERS).join("") + ending;
  return kind.case === "chat" && kind.value.byHost
    ? t("room.play.host_name_text", { name, text })
    : t("room.play.name_text", { name, text });
}

export function ChatButton() {
  const { room, login } = useRoom();
  const [open, setOpen] = useState(false);
  const [readRevision, setReadRevision] = useState(room.revision);
  const unread = useLines().filter(
    ({ kind, player, revision }) =>
      kind.case === "chat" && revision > readRevision && player?.id !== login.id,
  );
  const latest = unread[unread.length - 1];
  // An earlier line becomes the latest again when a player's chat is removed. It is not announced twice.
  const announced = useRef(0n);
  useEffect(() => {
    if (!latest || latest.revision <= announced.current) return;
    announced.current = latest.revision;
    if (!open) toast(preview(latest));
  }, [latest?.revision]);

  function close() {
    setOpen(false);
    setReadRevision(room.revision);
  }

  return (
    <>
      <Button
        variant="quiet"
        size="icon"
        class="chat-button"
        aria-label={latest ? t("room.play.chat_unread", { count: unread.length }) : t("room.play.chat")}
        onClick={() => setOpen(true)}
      >
        <MessageCircle />
        {latest && !open && <span class="chat-unread tone-rose">{unread.length}</span>}
      </Button>
      {open && (
        <Dialog title={t("room.play.chat")} onClose={close}>
          <ChatLog />
          <ChatForm />
        </Dialog>
      )}
    </>
  );
}
