// A set as a worksheet or an answer sheet. It fits both A4 and Letter.
import { Printer } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { Segmented } from "../../ui/fields";
import { Page } from "../../ui/page";
import type { OpenSet } from "./open_set";

export function SetOnPaper({ set, config, puzzles, parts }: OpenSet) {
  const [answers, setAnswers] = useState(false);
  return (
    <div class="printed-page">
      <Page title={`Print ${config.title}`}>
        <div class="term-marks row">
          <Segmented
            label="Sheet"
            choices={[
              { value: false, label: "Worksheet" },
              { value: true, label: "Answer sheet" },
            ]}
            value={answers}
            onValue={setAnswers}
          />
          <Button variant="primary" onClick={() => print()}>
            <Printer /> Print
          </Button>
          <a class="button" href={`/sets/${set.id}`}>
            Back to the set
          </a>
        </div>
        <section class="paper printed">
          <h2>
            {config.title}
            {answers && ": answers"}
          </h2>
          {!answers && <p class="paper-name">Name</p>}
          {!answers && <p>{parts.instructions(config)}</p>}
          <ol class={answers ? undefined : "paper-questions"}>
            {puzzles.map((puzzle) => (
              <li key={puzzle.number}>
                <h3>
                  {puzzle.number}. {answers && `${puzzle.text} (${parts.hardness({ puzzle, config })})`}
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
