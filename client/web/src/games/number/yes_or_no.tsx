// The two answers to a magic list, as buttons and as the keys Y and N.
import { Check, X } from "lucide-preact";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";
import { playSound } from "../parts/sound";
import { useKeys } from "../parts/use_keys";
import "./number.css";

interface YesOrNoProps {
  /** The place of the list that they answer. */
  list: number;
  /** No answer is wanted just now. The buttons keep the focus, ready for the next list. */
  waiting?: boolean;
  busy: boolean;
  onAnswer: (inList: boolean) => void;
}

export function YesOrNo({ list, waiting, busy, onAnswer }: YesOrNoProps) {
  const answer = (inList: boolean) => {
    if (waiting || busy) return;
    playSound("tap");
    onAnswer(inList);
  };
  const control = useKeys<HTMLDivElement>((key) => {
    if (!/^[yn]$/i.test(key)) return false;
    answer(key.toLowerCase() === "y");
    return true;
  });
  const shared = { size: "large", variant: "primary", "aria-disabled": waiting, busy } as const;
  return (
    <div class="game-actions number-answers" data-question={list} ref={control} tabIndex={-1}>
      <Button {...shared} class="grow tone-green" aria-keyshortcuts="Y" onClick={() => answer(true)}>
        <Check /> {t("games.number.yes")}
      </Button>
      <Button {...shared} class="grow tone-rose" aria-keyshortcuts="N" onClick={() => answer(false)}>
        <X /> {t("games.number.no")}
      </Button>
    </div>
  );
}
