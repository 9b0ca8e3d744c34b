// Where a lock's owner answers an alert, from its link: /allow#KEY. It needs no sign-in.
import { useEffect, useState } from "preact/hooks";
import { gameById } from "../../games/catalogue";
import { Game } from "../../generated/parlour/v1/room_pb";
import { navigate, route } from "../../ui/navigation";
import { Page } from "../../ui/page";
import { Answer } from "./answer";

export function AllowPage() {
  const { pathname, search, hash } = route.value;
  // A later alert has the same key, and may open in this tab. Each opening starts afresh.
  const [link, setLink] = useState({ key: hash.slice(1), openings: 0 });

  useEffect(() => {
    if (!hash) return;
    // The key acts for the owner, so the next user of this device must not find it with the Back button.
    navigate(pathname + search, { replace: true });
    setLink(({ openings }) => ({ key: hash.slice(1), openings: openings + 1 }));
  }, [hash]);

  return (
    <Page title="Allow more tries?" width="narrow" tone={gameById(Game.LOCK).tone}>
      {link.key ? (
        <Answer key={link.openings} linkKey={link.key} />
      ) : (
        <p class="notice">Open the link in your message again. This page does not keep it.</p>
      )}
    </Page>
  );
}
