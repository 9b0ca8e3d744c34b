// The end of a match: the podium, beside the last round's reveal.
import type { Event } from "../../generated/parlour/v1/event_pb";
import type { MatchResult, Room } from "../../generated/parlour/v1/room_pb";
import { Podium } from "../../ui/podium";
import { listNames } from "../../ui/words";
import { Fit } from "./fit";
import { LatestReveal } from "./latest_reveal";
import { StartButton } from "./start_button";

function verdict({ winners }: MatchResult): string {
  if (winners.length === 0) return "Nobody scored";
  return `${listNames(winners.map(({ name }) => name))} ${winners.length === 1 ? "wins" : "share the win"}!`;
}

export function MatchOver({ room, events }: { room: Room; events: readonly Event[] }) {
  const result = room.matchResult;
  if (!result) return null;
  return (
    <main class="screen-main over">
      <div class="screen-column centre">
        <h2 class="screen-headline" aria-live="polite">
          {verdict(result)}
        </h2>
        <Fit largestEm={1.3}>
          <Podium result={result} />
        </Fit>
        <div class="row centre">
          <p class="muted">{room.host?.name} can start another match.</p>
          <StartButton room={room} label="Rematch" />
        </div>
      </div>
      <section class="screen-column screen-panel">
        <h2 class="eyebrow">The last round</h2>
        <Fit>
          <LatestReveal room={room} events={events} />
        </Fit>
      </section>
    </main>
  );
}
