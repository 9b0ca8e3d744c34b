// A set as a worksheet or an answer sheet. It fits both A4 and Letter.
import { Printer } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { Segmented } from "../../ui/fields";
import { t } from "../../ui/messages";
import { Page } from "../../ui/page";
import type { OpenSet } from "./open_set";

export function SetOnPaper({ set, config, puzzles, parts }: OpenSet) {
  const [answers, setAnswers] = useState(false);
  return (
    <div class="printed-page">
      <Page title={t("teach.sets.print_title", { title: config.title })}>
        <div class="term-marks row">
          <Segmented
            label={t("teach.sets.sheet")}
            choices={[
              { value: false, label: t("teach.sets.worksheet") },
              { value: true, label: t("teach.sets.answer_sheet") },
            ]}
            value={answers}
            onValue={setAnswers}
          />
          <Button variant="primary" onClick={() => print()}>
            <Printer /> {t("teach.sets.print")}
          </Button>
          <a class="button" href={`/sets/${set.id}`}>
            {t("teach.sets.back_to_the_set")}
          </a>
        </div>
        <section class="paper printed">
          <h2>
            {answers ? t("teach.sets.title_answers", { title: config.title }) : <bdi>{config.title}</bdi>}
          </h2>
          {!answers && <p class="paper-name">{t("teach.sets.name")}</p>}
          {!answers && <p>{parts.instructions(config)}</p>}
          <ol class={answers ? undefined : "paper-questions"}>
            {puzzles.map((puzzle) => (
              <li key={puzzle.number}>
                <h3>
                  {puzzle.number}.{" "}
                  {answers && (
                    <>
                      <span dir="ltr">{puzzle.text}</span> ({parts.hardness({ puzzle, config })})
                    </>
                  )}
                </h3>
                {answers ? (
                  <parts.Solutions {...{ puzzle, config }} />
                ) : (
                  <parts.OnPaper {...{ puzzle, config }} />
                )}
              </li>
            ))}
          </ol>
        </section>
      </Page>
    </div>
  );
}
