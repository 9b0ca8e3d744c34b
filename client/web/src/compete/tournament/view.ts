// What every part of a tournament's pages knows.
import type { MessageInitShape } from "@bufbuild/protobuf";
import type { Failure } from "../../api/failure";
import type { Login } from "../../api/logins";
import { tournaments } from "../../api/tournaments";
import { entryOf } from "../../games/parts/players";
import type {
  Entrant,
  Tournament,
  UpdateTournamentRequestSchema,
} from "../../generated/parlour/v1/tournament_service_pb";

export interface View {
  tournament: Tournament;
  /** The code of the room in which the viewer should be playing, if any. */
  yourRoom: string;
  /** Absent on a projector that nobody has signed in to. */
  login: Login | undefined;
  token: string;
  /** Why the latest refresh failed. */
  failure: Failure | undefined;
  refresh: () => Promise<void>;
}

export function isOrganiser({ tournament }: View): boolean {
  return tournament.mayOrganise;
}

export function ownEntry({ tournament, login }: View): Entrant | undefined {
  return entryOf(tournament.entrants, login?.id);
}

type Change = MessageInitShape<typeof UpdateTournamentRequestSchema>["change"];

/** Resolves once the page shows the change. */
export async function update({ tournament, token, refresh }: View, change: Change): Promise<void> {
  await tournaments(token).updateTournament({ tournament: tournament.code, change });
  await refresh();
}
