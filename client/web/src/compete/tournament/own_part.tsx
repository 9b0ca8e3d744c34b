// The viewer's own part in a tournament: entering it, and being taken to their matches.
import { Play } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { failureOf } from "../../api/failure";
import type { Login } from "../../api/logins";
import { tabStorage } from "../../ui/storage";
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
          {t("compete.tournament.enter_it_myself")}
        </Button>
      </>
    );
  }
  return (
    <section class="card stack" aria-label={t("compete.tournament.enter")}>
      <SignInForm action={t("compete.tournament.enter")} onSignedIn={enter} />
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
        <Play /> {t("compete.tournament.go_to_your_match")}
      </Button>
    </>
  );
}

function describeOwnResult(pairing: Pairing, side: number): string {
  const { sides, result, walkover } = pairing;
  if (sides.length === 1) return t("compete.tournament.you_have_a_bye");
  if (side === winningSide(pairing))
    return walkover ? t("compete.tournament.you_won_by_walkover") : t("compete.tournament.you_won");
  if (result === PairingResult.DRAW)
    return walkover ? t("compete.tournament.you_drew_by_walkover") : t("compete.tournament.you_drew");
  return walkover ? t("compete.tournament.you_lost_by_walkover") : t("compete.tournament.you_lost");
}

export function describeOwnPart(view: View): string | undefined {
  const { tournament, yourRoom } = view;
  const { phase, rounds, entrants, plannedRounds } = tournament;
  const own = ownEntry(view);
  if (!own) return undefined;
  if (own.withdrawn)
    return own.withdrewSelf
      ? t("compete.tournament.you_have_withdrawn")
      : t("compete.tournament.you_have_been_withdrawn");
  if (phase === TournamentPhase.ENTERING) return t("compete.tournament.youre_in_keep_this");
  if (phase === TournamentPhase.FINISHED)
    return rounds.length > 0
      ? t("compete.tournament.you_came_th_of", {
          place: own.rank,
          count: entrants.length,
        })
      : undefined;
  if (yourRoom) return t("compete.tournament.your_match_is_ready");
  if (isKnockout(tournament) && own.losses > 0) return t("compete.tournament.you_are_out_stay");
  const onward = rounds.length < plannedRounds ? t("compete.tournament.keep_this_page_open") : "";
  for (const pairing of rounds[rounds.length - 1]?.pairings ?? []) {
    const side = playersOf(tournament, pairing).findIndex((player) => player?.id === own.player?.id);
    if (side < 0 || pairing.result === PairingResult.UNSPECIFIED) continue;
    return `${describeOwnResult(pairing, side)} ${onward}`;
  }
  return onward;
}
