// The mind-reading trick: the player says which lists hold their number, and the house names it.
import { Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Api } from "../../api/client";
import { gameById } from "../../games/catalogue";
import { Game, type Room } from "../../generated/parlour/v1/room_pb";
import { Button } from "../../ui/button";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";
import { useAction } from "../../ui/use_action";
import { useLoad } from "../../ui/use_load";
import { WithReader } from "../../ui/with_reader";
import { Outcome } from "./outcome";
import { Question } from "./question";
import { Setup } from "./setup";
import "./trick.css";
import {
  answerList,
  answersIn,
  resumeTrick,
  startTrick,
  takeBackAnswer,
  type TrickOptions,
} from "./trick_room";

export function TrickPage() {
  // As a guest, the trick stays out of the player's own rooms and recent matches.
  return (
    <Page title="Mind reader" width="narrow" tone={gameById(Game.NUMBER).tone}>
      <WithReader guest="Thinker">{({ api }) => <Resumed api={api} />}</WithReader>
    </Page>
  );
}

function Resumed({ api }: { api: Api }) {
  const { value, failure } = useLoad(async () => ({ room: await resumeTrick(api) }), [api]);
  return value || failure ? <Trick api={api} resumed={value?.room} /> : <Waiting>Connecting</Waiting>;
}

function Trick({ api, resumed }: { api: Api; resumed: Room | undefined }) {
  const [options, setOptions] = useState<TrickOptions>({ max: 63, lies: 0 });
  const [room, setRoom] = useState(resumed);
  const { busy, failure, run } = useAction();
  const advance = (step: () => Promise<Room | undefined>) => run(async () => setRoom(await step()));
  const startAgain = () => {
    setRoom(undefined);
    // A room that cannot be left now closes by itself once it is idle.
    if (room && !room.roundResult) run(() => api.rooms.leaveRoom({ room: room.id }).catch(() => undefined));
  };
  const game = room?.config?.game;
  return (
    <>
      {!room && (
        <Setup
          options={options}
          busy={busy}
          onOptions={setOptions}
          onStart={() => advance(() => startTrick(api, options))}
        />
      )}
      {room?.game.case === "number" && !room.roundResult && (
        <Question
          view={room.game.value}
          busy={busy}
          onAnswer={(yes) => advance(() => answerList(api, room, yes))}
        />
      )}
      {room?.roundResult && (
        <Outcome result={room.roundResult} mayLie={game?.case === "number" && !!game.value.lies} />
      )}
      <ErrorNotice failure={failure} />
      {room && (
        <div class="button-grid">
          <Button
            variant={room.roundResult ? "secondary" : "quiet"}
            disabled={answersIn(room).length === 0}
            busy={busy}
            onClick={() => advance(() => takeBackAnswer(api, room))}
          >
            <Undo2 /> Back
          </Button>
          <Button variant={room.roundResult ? "primary" : "quiet"} onClick={startAgain}>
            Start again
          </Button>
        </div>
      )}
    </>
  );
}
