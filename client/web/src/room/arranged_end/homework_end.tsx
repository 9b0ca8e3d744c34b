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
      title={room.config?.title || t("room.arranged_end.homework")}
      lead={points ? t("room.arranged_end.you_scored_points", { count: points }) : undefined}
      tone={game.tone}
    >
      <LatestResult
        title={t("room.arranged_end.puzzle_number", {
          number: (room.arrangement?.puzzlesBefore ?? 0) + room.matchRound,
        })}
      />
      <ErrorNotice failure={failure} />
      {value?.assignment && <NextPuzzleButton assignment={value.assignment} login={login} replace />}
      <a class="button" href={`/homework/${id}`}>
        {t("room.arranged_end.see_all_of_this")}
      </a>
    </Page>
  );
}
