// A round as everyone may see it. The viewer's own guesses are never drawn.
import type { Room } from "../../generated/parlour/v1/room_pb";
import { t } from "../../ui/messages";
import { plural } from "../../ui/words";
import { possessive } from "../parts/players";
import { ProgressChart } from "../parts/progress_chart";
import { AnswerStrip, ListCard } from "./list_card";
import { optionsOf, usesLists, viewOf } from "./round";
import { describeRange, progressOf } from "./wording";

export function PublicStage({ room, me }: { room: Room; me?: string }) {
  const view = viewOf(room);
  const { lists, guessers } = view;
  const list = lists[lists.length - 1];
  const heading = (
    <h2>
      {possessive(view.thinker, me)} number is from {describeRange(room.config)}
    </h2>
  );
  if (!usesLists(room.config)) {
    return (
      <div class="game-columns centred">
        <div class="stack centre">
          <p class="number-unknown" aria-hidden="true">
            ?
          </p>
          {heading}
        </div>
        {view.commitment && (
          <ProgressChart
            rows={guessers.map((each) => ({
              ...progressOf(each, view),
              player: each.player,
              tries: each.guesses,
            }))}
          />
        )}
      </div>
    );
  }
  return (
    <div class="game-columns centred">
      {list && <ListCard key={lists.length} list={list} place={lists.length} />}
      <div class="stack centre">
        {heading}
        <AnswerStrip lists={lists} count={view.listCount} current={lists.length} />
        {Boolean(optionsOf(room.config).lies) && <p>{t("One answer may be a lie.")}</p>}
        {guessers.length > 0 && (
          <p class="muted">
            A right guess scores <b>{plural(view.worth, "point")}</b>.<br />
            {guessers.filter(({ guesses }) => guesses > 0).length} of {guessers.length} guessed.
          </p>
        )}
      </div>
    </div>
  );
}
