// The host's ways of keeping order, for a new room or an existing one.
import { ChatMode, type RoomPolicy } from "../../generated/parlour/v1/room_pb";
import { Segmented, Toggle } from "../../ui/fields";

export type Policy = Partial<Omit<RoomPolicy, "$typeName" | "$unknown">>;

const CHAT_MODES = [
  { value: ChatMode.ON, label: "On" },
  { value: ChatMode.BETWEEN_ROUNDS, label: "Between rounds" },
  { value: ChatMode.OFF, label: "Off" },
];

interface PolicyFieldsProps {
  policy: Policy;
  /** Gets only the part that changed. */
  onChange: (change: Policy) => void;
}

export function PolicyFields({ policy, onChange }: PolicyFieldsProps) {
  return (
    <>
      <Segmented
        label="Players’ chat"
        choices={CHAT_MODES}
        value={policy.chat || ChatMode.ON}
        onValue={(chat) => onChange({ chat })}
      />
      <Toggle
        label="Let newcomers in myself"
        help="Each waits until you say yes."
        value={Boolean(policy.approveNewcomers)}
        onValue={(approveNewcomers) => onChange({ approveNewcomers })}
      />
      <Toggle
        label="Hand out names"
        help="Newcomers get a name such as Brave Otter."
        value={Boolean(policy.generatedNames)}
        onValue={(generatedNames) => onChange({ generatedNames })}
      />
    </>
  );
}

export function AdmitGuestsToggle({ policy, onChange }: PolicyFieldsProps) {
  return (
    <Toggle
      label="Admit guests"
      help="Anybody with the room’s code may join, and see its names and chat. Their points do not count."
      value={!policy.membersOnly}
      onValue={(admit) => onChange({ membersOnly: !admit })}
    />
  );
}
