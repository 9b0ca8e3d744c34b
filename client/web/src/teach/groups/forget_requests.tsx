// The members who have asked to be forgotten, for an organiser to answer.
import { useState } from "preact/hooks";
import type { Player } from "../../generated/parlour/v1/player_pb";
import { CardList } from "../../ui/card_list";
import { ConfirmDialog } from "../../ui/dialogs/confirm_dialog";
import { t } from "../../ui/messages";
import { Entry, EntryButton } from "./entry";
import { SheetFirst } from "./sheet_first";
import type { OpenGroup } from "./with_group";

export function ForgetRequests(open: OpenGroup) {
  const { group, update } = open;
  const [granting, setGranting] = useState<Player>();
  const askers = [...group.members, ...group.dropped].flatMap(({ player, askedToBeForgotten }) =>
    player && askedToBeForgotten ? [player] : [],
  );
  return (
    <>
      <CardList title={t("teach.groups.requests_to_be_forgotten")}>
        {askers.map((player) => (
          <li key={player.id}>
            <Entry title={player.name} note={t("teach.groups.nothing_is_erased_until")}>
              <EntryButton
                label={t("teach.groups.decline")}
                fullLabel={t("teach.groups.decline_name", { name: player.name })}
                onPress={() => update({ case: "declineForget", value: player.id })}
              />
              <EntryButton
                label={t("teach.groups.forget")}
                fullLabel={t("teach.groups.forget_name", { name: player.name })}
                onPress={() => setGranting(player)}
              />
            </Entry>
          </li>
        ))}
      </CardList>
      {granting && (
        <ConfirmDialog
          title={t("teach.groups.forget_name_2", { name: granting.name })}
          text={t("teach.groups.their_player_name_chat")}
          action={t("teach.groups.erase")}
          onConfirm={() => update({ case: "grantForget", value: granting.id })}
          onClose={() => setGranting(undefined)}
        >
          <SheetFirst {...open} />
        </ConfirmDialog>
      )}
    </>
  );
}
