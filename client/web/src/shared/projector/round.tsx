// A round in play, and the pause after it.
import type { ComponentChildren } from "preact";
import type { Deadline } from "../../api/deadline";
import { gameOf } from "../../games/catalogue";
import type { Event } from "../../generated/parlour/v1/event_pb";
import { RoomPhase, type Room } from "../../generated/parlour/v1/room_pb";
import { Clock } from "../rooms/clock";
import { Fit } from "../../ui/fit";
import { t } from "../../ui/messages";
import { HostGoOnButton, NextRoundButton } from "./host_buttons";
import { discussionOf, LatestReveal } from "./latest_reveal";
import { Standings } from "./standings";

const PAUSED = t("shared.projector.the_host_has_paused");

interface RoundProps {
  room: Room;
  deadline: Deadline | undefined;
}

function Layout({
  room,
  deadline,
  headline,
  children,
}: RoundProps & { headline: string; children: ComponentChildren }) {
  return (
    <main class="screen-main">
      <div class="screen-column">
        <div class="row spread nowrap">
          <h2 class="screen-headline grow" aria-live="polite">
            {room.paused ? PAUSED : headline}
          </h2>
          {room.phase === RoomPhase.ROUND ? <HostGoOnButton room={room} /> : <NextRoundButton room={room} />}
        </div>
        <Clock deadline={deadline} calm={room.roundResult !== undefined} />
        <div class="screen-column screen-panel grow">{children}</div>
      </div>
      <Standings room={room} />
    </main>
  );
}

export function Round({ room, deadline }: RoundProps) {
  const game = gameOf(room.config);
  return (
    <Layout room={room} deadline={deadline} headline={game.status(room).text}>
      <Fit largestEm={1.25}>
        <game.PublicStage key={room.round} room={room} />
      </Fit>
    </Layout>
  );
}

export function RoundOver({ room, deadline, events }: RoundProps & { events: readonly Event[] }) {
  const headline = room.config?.waitForHost
    ? t("shared.projector.results_stay_up_until", { name: room.host?.name })
    : t("shared.projector.round_round_is_next", { round: room.matchRound + 1 });
  return (
    <Layout room={room} deadline={deadline} headline={headline}>
      {discussionOf(room, events) ?? (
        <Fit largestEm={1.25}>
          <LatestReveal room={room} events={events} />
        </Fit>
      )}
    </Layout>
  );
}
