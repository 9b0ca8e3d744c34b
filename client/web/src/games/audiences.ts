// What the Family, Class and Club presets of every game have in common.
import { GraduationCap, House, Trophy } from "lucide-preact";
import { ChatMode, type RoomConfig } from "../generated/parlour/v1/room_pb";
import type { Preset } from "./game_ui";

type Config = Exclude<Preset["config"], RoomConfig>;

export function familyPreset(description: string, config: Config): Preset {
  return {
    title: "Family",
    Icon: House,
    description,
    config: { clocks: false, waitForHost: true, ...config },
    notInTournaments: true,
  };
}

export const CLASS_TITLE = "Class";

export function classPreset(description: string, config: Config): Preset {
  return {
    title: CLASS_TITLE,
    Icon: GraduationCap,
    description,
    config: { waitForHost: true, ...config },
    spectate: true,
    chat: ChatMode.BETWEEN_ROUNDS,
    notInTournaments: true,
  };
}

export function clubPreset(description: string, config: Config): Preset {
  return { title: "Club", Icon: Trophy, description, config: { pauseSeconds: 15, ...config } };
}
