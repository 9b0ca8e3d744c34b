// Takes a member to their next puzzle, or says why there is none.
import { Play } from "lucide-preact";
import type { Login } from "../../api/logins";
import { teaching } from "../../api/teaching";
import type { Assignment } from "../../generated/parlour/v1/teaching_service_pb";
import { Button } from "../../ui/button";
import { useCommand } from "../../ui/hooks/use_command";
import { t } from "../../ui/messages";
import { joinArranged } from "../rooms/join_arranged";

interface NextPuzzleProps {
  assignment: Assignment;
  login: Login;
  /** The room takes this page's place in the browser's history. */
  replace?: boolean;
}

export function NextPuzzleButton({
  assignment: { id, closed, finished, expected },
  login,
  replace,
}: NextPuzzleProps) {
  const { busy, run } = useCommand();
  if (finished === expected)
    return <p class="notice good centre">{t("shared.homework.you_have_finished_this")}</p>;
  if (closed) return <p class="notice centre">{t("shared.homework.your_teacher_has_closed")}</p>;
  const start = async () => {
    const { room } = await teaching(login.token).startAssignment({ assignment: id });
    await joinArranged(room, login, { replace });
  };
  return (
    <Button variant="primary" size="large" class="in-reach" busy={busy} onClick={() => run(start)}>
      <Play /> {finished === 0 ? t("shared.homework.start") : t("shared.homework.next_puzzle")}
    </Button>
  );
}
