// What follows one puzzle of homework: its result, and the way to the next.
import { teaching } from "../../api/teaching";
import { entryOf } from "../../games/parts/players";
import { NextPuzzleButton } from "../../shared/homework/next_puzzle";
import { useLoad } from "../../ui/hooks/use_load";
import { t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";
import { Page } from "../../ui/page";
import { useRoom } from "../play/room_context";
import { LatestResult } from "../play/round";

export function HomeworkEnd({ id }: { id: string }) {
  const { room, game, login } = useRoom();
  const { value, failure } = useLoad(() => teaching(login.token).getAssignment({ assignment: id }), []);
  const points = entryOf(room.roundResult?.scores ?? [], login.id)?.points;
  return (
    <Page
      title={room.config?.title || t("Homework")}
      lead={
        points
          ? t("You scored {count, plural, one {# point} other {# points}}.", { count: points })
          : undefined
      }
      tone={game.tone}
    >
      <LatestResult
        title={t("Puzzle {number}", { number: (room.arrangement?.puzzlesBefore ?? 0) + room.matchRound })}
      />
      <ErrorNotice failure={failure} />
      {value?.assignment && <NextPuzzleButton assignment={value.assignment} login={login} replace />}
      <a class="button" href={`/homework/${id}`}>
        {t("See all of this homework")}
      </a>
    </Page>
  );
}
