// Makes a room.
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import { gameOf, GAMES } from "../../games/catalogue";
import { TextField, Toggle } from "../../ui/fields";
import { route } from "../../ui/navigation";
import { Page } from "../../ui/page";
import { SignInForm } from "../../ui/sign_in_form";
import { enterRoom } from "../join/enter_room";
import { draftOfPreset } from "./config_draft";
import { ConfigEditor } from "./config_editor";
import "./host.css";

function firstDraft() {
  const game = GAMES.find(({ name }) => name === route.value.searchParams.get("game")) ?? GAMES[0];
  return draftOfPreset(game.presets[0]);
}

export function HostPage() {
  const [draft, setDraft] = useState(firstDraft);
  const [spectate, setSpectate] = useState(false);
  const [isPrivate, setPrivate] = useState(false);
  const [password, setPassword] = useState("");

  async function createRoom(login: Login) {
    const request = {
      config: draft.config,
      spectate,
      private: isPrivate,
      password: isPrivate ? password : "",
    };
    const { room } = await api(login.token).rooms.createRoom(request);
    enterRoom(room, login);
  }

  const game = gameOf(draft.config);
  return (
    <Page title="Host a game" lead={game.tagline} width="wide" tone={game.tone}>
      <div class="host-columns">
        <ConfigEditor draft={draft} onDraft={setDraft} />
        <div class="card">
          <SignInForm action="Create room" onSignedIn={createRoom}>
            <Toggle
              label="Host without a seat"
              help="Run the game while the others play."
              value={spectate}
              onValue={setSpectate}
            />
            <Toggle
              label="Private room"
              help="Keep it out of the list, and add a password if you like."
              value={isPrivate}
              onValue={setPrivate}
            />
            {isPrivate && (
              <TextField
                label="Room password"
                placeholder="None"
                autocapitalize="none"
                spellcheck={false}
                value={password}
                onValue={setPassword}
              />
            )}
          </SignInForm>
        </div>
      </div>
    </Page>
  );
}
