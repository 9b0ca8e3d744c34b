// The names of teams, which go by their numbers.
import { t } from "../../ui/messages";

/** In the order of the teams' numbers. */
const COLOURS = ["red", "blue", "green", "yellow", "purple", "orange", "pink", "grey"];

/** "Red". */
export function teamName({ number }: { number: number }): string {
  return t(
    "{colour, select, red {Red} blue {Blue} green {Green} yellow {Yellow} purple {Purple} orange {Orange} pink {Pink} other {Grey}}",
    { colour: COLOURS[number - 1] },
  );
}

/** "Red team". */
export function teamLabel({ number }: { number: number }): string {
  return t(
    "{colour, select, red {Red team} blue {Blue team} green {Green team} yellow {Yellow team} purple {Purple team} orange {Orange team} pink {Pink team} other {Grey team}}",
    { colour: COLOURS[number - 1] },
  );
}

export function teamWins({ number }: { number: number }): string {
  return t(
    "{colour, select, red {The Red team wins!} blue {The Blue team wins!} green {The Green team wins!} yellow {The Yellow team wins!} purple {The Purple team wins!} orange {The Orange team wins!} pink {The Pink team wins!} other {The Grey team wins!}}",
    { colour: COLOURS[number - 1] },
  );
}
