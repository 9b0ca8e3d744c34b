// The viewer's own part in a tournament: entering it, and being taken to their matches.
import { Play } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { failureOf } from "../../api/failure";
import type { Login } from "../../api/logins";
import { tabStorage } from "../../api/storage";
import { tournaments } from "../../api/tournaments";
import {
  PairingResult,
  TournamentPhase,
  type Pairing,
} from "../../generated/parlour/v1/tournament_service_pb";
import { SignInForm } from "../../players/sign_in_form";
import { joinArranged } from "../../shared/rooms/join_arranged";
import { Button } from "../../ui/button";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";
import { playersOf, winningSide } from "./match";
import { isOrganiser, ownEntry, type View } from "./view";
import { isKnockout } from "./wording";

export function EntryForm({ view }: { view: View }) {
  const { tournament, login, refresh } = view;
  const { busy, failure, run } = useAction();
  async function enter({ token }: Login) {
    await tournaments(token).enterTournament({ tournament: tournament.code });
    await refresh();
  }
  if (login && isOrganiser(view)) {
    return (
      <>
        <ErrorNotice failure={failure} />
        <Button busy={busy} onClick={() => run(() => enter(login))}>
          {t("Enter it myself")}
        </Button>
      </>
    );
  }
  return (
    <section class="card stack" aria-label={t("Enter")}>
      <SignInForm action={t("Enter")} onSignedIn={enter} />
    </section>
  );
}

/** Goes to each match by itself once. Somebody who comes back from it on purpose may stay, and has a button. */
export function YourMatch({ view, login }: { view: View; login: Login }) {
  const { tournament, yourRoom } = view;
  const { busy, failure, run } = useAction();
  const match = [tournament.code, tournament.rounds.length, yourRoom, login.id].join("/");
  async function join() {
    try {
      await joinArranged(yourRoom, login);
      tabStorage.write("match", match);
    } catch (error) {
      // The match has just ended, and the next refresh says so.
      if (!["ROOM_NOT_FOUND", "ROOM_CLOSED"].includes(failureOf(error).reason)) throw error;
    }
  }
  useEffect(() => {
    if (!busy && tabStorage.read("match") !== match) run(join);
  }, [tournament, yourRoom]);
  return (
    <>
      <ErrorNotice failure={failure} />
      <Button variant="primary" size="large" busy={busy} onClick={() => run(join)}>
        <Play /> {t("Go to your match")}
      </Button>
    </>
  );
}

function describeOwnResult(pairing: Pairing, side: number): string {
  const { sides, result, walkover } = pairing;
  if (sides.length === 1) return t("You have a bye.");
  if (side === winningSide(pairing)) return walkover ? t("You won by walkover.") : t("You won.");
  if (result === PairingResult.DRAW) return walkover ? t("You drew by walkover.") : t("You drew.");
  return walkover ? t("You lost by walkover.") : t("You lost.");
}

export function describeOwnPart(view: View): string | undefined {
  const { tournament, yourRoom } = view;
  const { phase, rounds, entrants, plannedRounds } = tournament;
  const own = ownEntry(view);
  if (!own) return undefined;
  if (own.withdrawn) return own.withdrewSelf ? t("You have withdrawn.") : t("You have been withdrawn.");
  if (phase === TournamentPhase.ENTERING)
    return t("You’re in! Keep this page open, and it takes you to each match.");
  if (phase === TournamentPhase.FINISHED)
    return rounds.length > 0
      ? t("You came {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {count}.", {
          place: own.rank,
          count: entrants.length,
        })
      : undefined;
  if (yourRoom) return t("Your match is ready.");
  if (isKnockout(tournament) && own.losses > 0) return t("You are out. Stay to see who wins.");
  const onward = rounds.length < plannedRounds ? t("Keep this page open for your next match.") : "";
  for (const pairing of rounds[rounds.length - 1]?.pairings ?? []) {
    const side = playersOf(tournament, pairing).findIndex((player) => player?.id === own.player?.id);
    if (side < 0 || pairing.result === PairingResult.UNSPECIFIED) continue;
    return `${describeOwnResult(pairing, side)} ${onward}`;
  }
  return onward;
}
