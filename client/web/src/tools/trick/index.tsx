// The mind-reading trick: the player says which lists hold their number, and the house names it.
import { Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { tabStorage } from "../../ui/storage";
import { gameById } from "../../games/catalogue";
import { Game } from "../../generated/parlour/v1/room_pb";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";
import { Page } from "../../ui/page";
import { listsFor, type TrickOptions } from "./lists";
import { Outcome } from "./outcome";
import { Question } from "./question";
import { Setup } from "./setup";
import "./trick.css";

interface Trick {
  options: TrickOptions;
  /** Absent until the player has a number. */
  answers?: boolean[];
}

export function TrickPage() {
  const [trick, setTrick] = useState(
    () => tabStorage.read<Trick>("trick") ?? { options: { max: 63, lies: 0 } },
  );
  const { options, answers } = trick;
  const lists = listsFor(options);
  const finished = answers?.length === lists.length;

  function setAnswers(answers: boolean[] | undefined) {
    // A reload returns to a trick that is under way, and otherwise starts afresh.
    tabStorage.write("trick", answers && answers.length < lists.length ? { options, answers } : undefined);
    setTrick({ options, answers });
  }

  return (
    <Page title={t("tools.trick.mind_reader")} width="narrow" tone={gameById(Game.NUMBER).tone}>
      {!answers ? (
        <Setup
          options={options}
          onOptions={(options) => setTrick({ options })}
          onStart={() => setAnswers([])}
        />
      ) : (
        <>
          {finished ? (
            <Outcome options={options} answers={answers} />
          ) : (
            <Question
              lists={lists}
              shown={answers.length + 1}
              onAnswer={(yes) => setAnswers([...answers, yes])}
            />
          )}
          <div class="button-grid">
            <Button
              variant={finished ? "secondary" : "quiet"}
              disabled={answers.length === 0}
              onClick={() => setAnswers(answers.slice(0, -1))}
            >
              <Undo2 /> {t("tools.trick.back")}
            </Button>
            <Button variant={finished ? "primary" : "quiet"} onClick={() => setAnswers(undefined)}>
              {t("tools.trick.start_again")}
            </Button>
          </div>
        </>
      )}
    </Page>
  );
}
