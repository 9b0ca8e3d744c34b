// For a host without a seat: who of the group has not come, and in a round, who is stuck.
import { api } from "../../api/client";
import { LESSONS } from "../../games/catalogue_lessons";
import { entryOf } from "../../games/parts/players";
import { Presence } from "../../generated/parlour/v1/room_pb";
import { usePoll } from "../../ui/hooks/use_poll";
import { t } from "../../ui/messages";
import "./class_view.css";
import { useRoom } from "./room_context";

const REFRESH_MS = 30_000;

export function MissingMembers() {
  const { room, login } = useRoom();
  const loaded = usePoll(() => api(login.token).groups.getGroup({ group: room.group }), REFRESH_MS, []);
  const members = loaded.value?.group?.members ?? [];
  const missing = members.filter(({ player }) => entryOf(room.seats, player?.id)?.presence !== Presence.HERE);
  if (members.length === 0) return null;
  if (missing.length === 0) return <p class="notice good centre">{t("room.play.everyone_is_here")}</p>;
  return (
    <section class="card stack tight">
      <h2>{t("room.play.missing_count_of_total", { count: missing.length, total: members.length })}</h2>
      <ul class="row" aria-label={t("room.play.missing")}>
        {missing.map(({ player }) => (
          <li key={player?.id} class="chip">
            <bdi>{player?.name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ClassView() {
  const { room, game } = useRoom();
  const rows = room.seats
    .flatMap(({ player, presence }) => {
      const progress = player && game.progress(room, player.id);
      if (!progress) return [];
      const effort = LESSONS[game.name]?.effortOf(room, player.id) ?? {
        need: Number(progress.state !== "done"),
      };
      return [{ player, presence, ...progress, ...effort }];
    })
    .sort((one, other) => other.need - one.need);
  return (
    <ol class="class-view" aria-label={t("room.play.the_class_stuck_first")}>
      {rows.map(({ player, presence, text, working, need }) => (
        <li key={player.id} class={need === 0 ? "done" : undefined}>
          <b class="truncate">
            <bdi>{player.name}</bdi>
          </b>{" "}
          <span>
            {presence === Presence.HERE || need === 0
              ? text
              : t("room.play.progress_offline", { progress: text })}
          </span>{" "}
          <small>{working}</small>
        </li>
      ))}
    </ol>
  );
}
