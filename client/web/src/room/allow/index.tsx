// Where a lock's owner answers an alert, from its link: /allow#KEY. It needs no sign-in.
import { gameById } from "../../games/catalogue";
import { Game } from "../../generated/parlour/v1/room_pb";
import { useSecretInAddress } from "../../ui/hooks/use_secret_in_address";
import { t } from "../../ui/messages";
import { Page } from "../../ui/page";
import { Answer } from "./answer";

export function AllowPage() {
  // A later alert has the same key, and may open in this tab. Each opening starts afresh.
  const { secret, openings } = useSecretInAddress();
  return (
    <Page title={t("room.allow.allow_more_tries")} width="narrow" tone={gameById(Game.LOCK).tone}>
      {secret ? (
        <Answer key={openings} linkKey={secret} />
      ) : (
        <p class="notice">{t("room.allow.open_the_link_in")}</p>
      )}
    </Page>
  );
}
