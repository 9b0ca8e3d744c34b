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
      <CardList title={t("Requests to be forgotten")}>
        {askers.map((player) => (
          <li key={player.id}>
            <Entry title={player.name} note={t("Nothing is erased until you agree.")}>
              <EntryButton
                label={t("Decline")}
                fullLabel={t("Decline {name}", { name: player.name })}
                onPress={() => update({ case: "declineForget", value: player.id })}
              />
              <EntryButton
                label={t("Forget")}
                fullLabel={t("Forget {name}", { name: player.name })}
                onPress={() => setGranting(player)}
              />
            </Entry>
          </li>
        ))}
      </CardList>
      {granting && (
        <ConfirmDialog
          title={t("Forget {name}?", { name: granting.name })}
          text={t(
            "Their player, name, chat and all their marks are erased from this server. This cannot be undone.",
          )}
          action={t("Erase")}
          onConfirm={() => update({ case: "grantForget", value: granting.id })}
          onClose={() => setGranting(undefined)}
        >
          <SheetFirst {...open} />
        </ConfirmDialog>
      )}
    </>
  );
}
