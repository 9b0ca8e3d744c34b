// A round as everyone may see it. The viewer's own guesses are never drawn.
import type { Room } from "../../generated/parlour/v1/room_pb";
import { rich, t } from "../../ui/messages";
import { ProgressChart } from "../parts/progress_chart";
import { AnswerStrip, ListCard } from "./list_card";
import { optionsOf, usesLists, viewOf } from "./round";
import { progressOf } from "./wording";

function describeSecret(room: Room, me: string | undefined): string {
  const { thinker } = viewOf(room);
  const { max = 0 } = optionsOf(room.config);
  if (!thinker) return t("games.number.the_houses_number_is_from", { max });
  return thinker.id === me
    ? t("games.number.your_number_is_from", { max })
    : t("games.number.names_number_is_from", { name: thinker.name, max });
}

export function PublicStage({ room, me }: { room: Room; me?: string }) {
  const view = viewOf(room);
  const { lists, guessers } = view;
  const list = lists[lists.length - 1];
  const heading = <h2>{describeSecret(room, me)}</h2>;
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
        {Boolean(optionsOf(room.config).lies) && <p>{t("games.number.one_answer_may_be")}</p>}
        {guessers.length > 0 && (
          <p class="muted">
            {rich("games.number.a_right_guess_scores", {
              points: view.worth,
              b: (inner) => <b>{inner}</b>,
            })}
            <br />
            {t("games.number.count_of_total_guessed", {
              count: guessers.filter(({ guesses }) => guesses > 0).length,
              total: guessers.length,
            })}
          </p>
        )}
      </div>
    </div>
  );
}
