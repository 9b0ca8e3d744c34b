// A room whose players pass one device round. It finds the place of each, and then shows the room.
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { failureOf, isTemporary } from "../../api/failure";
import type { Login } from "../../api/logins";
import type { Membership } from "../../api/places";
import { entryOf } from "../../games/parts/players";
import { Button } from "../../ui/button";
import { useLoad } from "../../ui/hooks/use_load";
import { t } from "../../ui/messages";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";
import { PassedRound } from "./passed_round";

/** Leaves out anyone who is no longer in the room. */
async function findPlaces(roomId: string, logins: Login[]): Promise<Membership[]> {
  const places = logins.map(async (login) => {
    try {
      const { room } = await api(login.token).rooms.getRoom({ room: roomId });
      return room && entryOf(room.seats, login.id) ? [{ login, room }] : [];
    } catch (error) {
      if (isTemporary(failureOf(error))) throw error;
      return [];
    }
  });
  return (await Promise.all(places)).flat();
}

export function OneDevicePage({ membership, logins }: { membership: Membership; logins: Login[] }) {
  const { login, room } = membership;
  const [tries, setTries] = useState(0);
  const others = logins.filter(({ id }) => id !== login.id);
  const { value, failure } = useLoad(() => findPlaces(room.id, others), [tries]);
  if (value) return <PassedRound first={membership} others={value} />;
  return (
    <Page title={t("room.one_device.room_code", { code: room.code })} width="narrow">
      <ErrorNotice failure={failure} />
      {failure ? (
        <Button onClick={() => setTries(tries + 1)}>{t("room.one_device.try_again")}</Button>
      ) : (
        <Waiting>{t("room.one_device.connecting")}</Waiting>
      )}
    </Page>
  );
}
