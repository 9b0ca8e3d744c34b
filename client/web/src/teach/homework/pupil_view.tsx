// An assignment as a member sees it: the way on, and what they have done.
import { Code } from "lucide-preact";
import { gameOf } from "../../games/catalogue";
import { SETS } from "../../games/catalogue_sets";
import { PlayingAs } from "../../players/playing_as";
import { describeDue, isOverdue } from "../../shared/homework/due";
import { NextPuzzleButton } from "../../shared/homework/next_puzzle";
import { CardList } from "../../ui/card_list";
import { rich, t } from "../../ui/messages";
import { Page } from "../../ui/page";
import { ContestTable } from "./contest_table";
import { detailsOf, inOrder, outcomeOf, wordsOf, type OpenAssignment } from "./open_assignment";

function Finished({ config, rows, puzzles }: OpenAssignment) {
  const Solutions = SETS[gameOf(config).name]?.Solutions;
  return (
    <CardList title={t("teach.homework.your_work")}>
      {inOrder(rows[0]?.marks ?? []).map((mark) => {
        const puzzle = puzzles.find(({ number }) => number === mark.round);
        return (
          <li key={mark.round} class="group-entry">
            <p>
              <span class="muted">{mark.round}.</span> <b dir="ltr">{puzzle?.text ?? wordsOf(mark).puzzle}</b>{" "}
              <span class={mark.solved ? "chip good" : "chip"}>{outcomeOf(mark)}</span>
            </p>
            <small>{rich("teach.homework.you_details", { details: <span>{detailsOf(mark)}</span> })}</small>
            {puzzle && Solutions && <Solutions puzzle={puzzle} config={config} />}
          </li>
        );
      })}
    </CardList>
  );
}

export function PupilView(open: OpenAssignment) {
  const { assignment, config, login } = open;
  const { id, finished, expected, closed, solutionsAfterDue, bestStrategy } = assignment;
  const isOpen = !closed && finished < expected;
  return (
    <Page
      title={config.title}
      lead={`${describeDue(assignment)}. ${t("teach.homework.you_have_done_finished", { finished, expected })}`}
      tone={gameOf(config).tone}
    >
      <PlayingAs login={login} />
      {isOpen && isOverdue(assignment) && <p class="notice">{t("teach.homework.you_can_still_do")}</p>}
      {bestStrategy ? (
        <>
          {isOpen && (
            <a class="button primary large" href={`/code?contest=${id}`}>
              <Code /> {t("teach.homework.write_your_program")}
            </a>
          )}
          <ContestTable {...open} />
        </>
      ) : (
        <>
          <NextPuzzleButton assignment={assignment} login={login} />
          {isOpen && <small>{t("teach.homework.you_have_one_go")}</small>}
          {solutionsAfterDue && !isOverdue(assignment) && (
            <small>{t("teach.homework.the_solutions_come_after")}</small>
          )}
          <Finished {...open} />
        </>
      )}
    </Page>
  );
}
