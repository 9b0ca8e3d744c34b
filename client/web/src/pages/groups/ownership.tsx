// Tells an organiser that their group is tied to their player, and offers to carry that to another device.
import { Smartphone } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Login } from "../../api/logins";
import { Button } from "../../ui/button";
import { OtherDeviceDialog } from "../me/other_device_dialog";

export function Ownership({ login }: { login: Login }) {
  const [carrying, setCarrying] = useState(false);
  return (
    <div class="ownership row">
      <p class="grow">
        <b>This group belongs to your player, {login.name},</b> who is saved in this browser. Sign in on a
        second device too, so that clearing this one cannot lose the group. On a shared device,{" "}
        <a href="/me">sign out</a> afterwards: whoever uses it next could see every code.
      </p>
      <Button size="small" onClick={() => setCarrying(true)}>
        <Smartphone /> Use another device
      </Button>
      {carrying && <OtherDeviceDialog login={login} onClose={() => setCarrying(false)} />}
    </div>
  );
}
