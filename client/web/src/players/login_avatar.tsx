// The avatar of a player who is saved in this browser.
import { create } from "@bufbuild/protobuf";
import type { Login } from "../api/logins";
import { PlayerSchema } from "../generated/parlour/v1/player_pb";
import { Avatar } from "./avatar";

export function LoginAvatar({ login: { id, name } }: { login: Login }) {
  return <Avatar player={create(PlayerSchema, { id, name })} />;
}
