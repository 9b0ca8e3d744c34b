// What the host can do about one player: their team, name, chat and handicap, or removing them.
import type { MessageInitShape } from "@bufbuild/protobuf";
import { UserX } from "lucide-preact";
import { useState } from "preact/hooks";
import { isPlaying, isPresent } from "../../api/room_facts";
import { SETTINGS } from "../../games/catalogue_settings";
import { entryOf } from "../../games/parts/players";
import type { Player } from "../../generated/parlour/v1/player_pb";
import type { Seat } from "../../generated/parlour/v1/room_pb";
import type { ManagePlayerRequestSchema } from "../../generated/parlour/v1/room_service_pb";
import { Select } from "../../shared/options/option_field";
import { teamName } from "../../shared/results/team_names";
import { inOrderOfNumber } from "../../shared/results/teams";
import { Button } from "../../ui/button";
import { ConfirmDialog } from "../../ui/dialogs/confirm_dialog";
import { Dialog } from "../../ui/dialogs/dialog";
import { Segmented, TextField, Toggle } from "../../ui/fields";
import { useAction } from "../../ui/hooks/use_action";
import { rich, t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";
import { formatNumber } from "../../ui/words";
import { forfeitWarning } from "./forfeit";
import { realName } from "./real_name";
import { useRoom } from "./room_context";

type Change = MessageInitShape<typeof ManagePlayerRequestSchema>["change"];

const EXTRA_ATTEMPTS = [0, 2, 5, 10];
const EXTRA_SECONDS = [0, 15, 30, 60, 120];

export function ManagePlayerDialog({ player, onClose }: { player: Player; onClose: () => void }) {
  const { room, rooms, login, sharers } = useRoom();
  const [removing, setRemoving] = useState(false);
  const { failure, run } = useAction();
  const request = { room: room.id, player: player.id };
  const manage = (change: Change) => run(() => rooms.managePlayer({ ...request, change }));
  const remove = () => rooms.removePlayer(request);
  const seat = entryOf(room.seats, player.id);
  const real = realName(room, player);
  const isOther = player.id !== login.id;

  if (removing) {
    return (
      <ConfirmDialog
        title={t("room.play.remove_name", { name: player.name })}
        text={forfeitWarning(room) ?? t("room.play.their_name_and_chat")}
        action={t("room.play.remove")}
        onConfirm={remove}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={player.name} onClose={onClose}>
      {real && <p class="muted">{rich("room.play.this_is_name", { name: <bdi>{real}</bdi> })}</p>}
      <ErrorNotice failure={failure} />
      {seat && room.teams.length > 0 && (
        <Segmented
          label={t("room.play.team")}
          choices={inOrderOfNumber(room.teams).map((team) => ({
            value: team.number,
            label: teamName(team),
          }))}
          value={seat.team}
          onValue={(value) => manage({ case: "team", value })}
        />
      )}
      {!player.botLevel && <Rename key={player.name} name={player.name} manage={manage} />}
      {!player.botLevel && isOther && !sharers && isPresent(room, player.id) && (
        <Toggle
          label={t("room.play.muted")}
          help={t("room.play.they_can_play_but")}
          value={room.muted.some(({ id }) => id === player.id)}
          onValue={(value) => manage({ case: "muted", value })}
        />
      )}
      {seat && <HandicapFields seat={seat} manage={manage} />}
      {isOther && (
        <Button
          variant="danger"
          onClick={() => (player.botLevel && !isPlaying(room) ? run(remove) : setRemoving(true))}
        >
          <UserX /> {t("room.play.remove_from_the_room")}
        </Button>
      )}
    </Dialog>
  );
}

function Rename({ name, manage }: { name: string; manage: (change: Change) => void }) {
  const [typed, setTyped] = useState(name);
  const rename = (value: string) => manage({ case: "name", value });
  return (
    <form
      class="stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        rename(typed);
      }}
    >
      <TextField
        label={t("room.play.name_in_this_room")}
        dir="auto"
        required
        spellcheck={false}
        value={typed}
        onValue={setTyped}
      />
      <div class="button-grid">
        <Button size="small" onClick={() => rename("")}>
          {t("room.play.make_one_up")}
        </Button>
        <Button size="small" type="submit" variant="primary" disabled={typed === name}>
          {t("room.play.rename")}
        </Button>
      </div>
    </form>
  );
}

/** The usual amounts, and the current one if it was set some other way. */
function amounts(usual: number[], current: number) {
  return [...new Set([...usual, current])]
    .sort((one, other) => one - other)
    .map((value) => ({
      value,
      label: value ? formatNumber(value, { signDisplay: "always", useGrouping: false }) : t("room.play.none"),
    }));
}

function HandicapFields({ seat, manage }: { seat: Seat; manage: (change: Change) => void }) {
  const { room, game } = useRoom();
  const { attempts = 0, seconds = 0, level = 0 } = seat.handicap ?? {};
  const change = (part: object) => manage({ case: "handicap", value: { attempts, seconds, level, ...part } });
  const isPerson = !seat.player?.botLevel;
  const offerAttempts = isPerson && (game.limitsAttempts || attempts > 0);
  const offerSeconds = isPerson && (room.config?.clocks !== false || seconds > 0);
  const offerLevel = level > 0 || (room.config && game.hasSeatLevels?.(room.config));
  const levels = offerLevel && (SETTINGS[game.name].levels ?? [{ value: level, label: String(level) }]);
  if (!offerAttempts && !offerSeconds && !levels) return null;
  return (
    <div class="stack tight">
      {levels && (
        <Select
          label={t("room.play.level")}
          choices={[{ value: 0, label: t("room.play.the_rooms") }, ...levels]}
          value={level}
          onValue={(level) => change({ level })}
        />
      )}
      {offerAttempts && (
        <Segmented
          label={t("room.play.extra_tries")}
          choices={amounts(EXTRA_ATTEMPTS, attempts)}
          value={attempts}
          onValue={(attempts) => change({ attempts })}
        />
      )}
      {offerSeconds && (
        <Segmented
          label={t("room.play.extra_seconds")}
          choices={amounts(EXTRA_SECONDS, seconds)}
          value={seconds}
          onValue={(seconds) => change({ seconds })}
        />
      )}
      <small>
        {room.config?.forChildren
          ? t("room.play.this_counts_from_the")
          : t("room.play.this_counts_from_the_next")}
      </small>
    </div>
  );
}
