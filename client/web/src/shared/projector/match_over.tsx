// The end of a match: the podium, beside the last round's reveal.
import { useState } from "preact/hooks";
import type { Event } from "../../generated/parlour/v1/event_pb";
import type { Room } from "../../generated/parlour/v1/room_pb";
import { Button } from "../../ui/button";
import { Podium } from "../results/podium";
import { describeWinners } from "../results/standing";
import { TeamTable } from "../results/teams";
import { Fit } from "../../ui/fit";
import { t } from "../../ui/messages";
import { StartButton } from "./host_buttons";
import { discussionOf, LatestReveal } from "./latest_reveal";

export function MatchOver({ room, events }: { room: Room; events: readonly Event[] }) {
  const result = room.matchResult;
  const [discussing, setDiscussing] = useState(false);
  if (!result) return null;
  const discussion = discussionOf(room, events);
  if (discussing && discussion) {
    return (
      <main class="screen-column screen-panel grow">
        {discussion}
        <Button size="small" variant="quiet" onClick={() => setDiscussing(false)}>
          {t("shared.projector.back_to_the_podium")}
        </Button>
      </main>
    );
  }
  return (
    <main class="screen-main over">
      <div class="screen-column screen-panel centre">
        <h2 class="screen-headline" aria-live="polite">
          {describeWinners(result)}
        </h2>
        <Fit largestEm={1.3}>
          <TeamTable teams={result.teams} />
          {result.winners.length === 0 ? (
            <p class="muted">
              {result.forfeited.length > 0
                ? t("shared.projector.it_ended_in_a")
                : t("shared.projector.nobody_scored_in_this")}
            </p>
          ) : (
            <Podium result={result} />
          )}
        </Fit>
        <div class="row centre">
          <p class="muted">{t("shared.projector.name_can_start_another", { name: room.host?.name })}</p>
          <StartButton room={room} label={t("shared.projector.rematch")} />
        </div>
      </div>
      <section class="screen-column screen-panel">
        <h2 class="eyebrow">{t("shared.projector.the_last_round")}</h2>
        <Fit>
          {discussion ? (
            <Button onClick={() => setDiscussing(true)}>{t("shared.projector.discuss_it")}</Button>
          ) : (
            <LatestReveal room={room} events={events} />
          )}
        </Fit>
      </section>
    </main>
  );
}
