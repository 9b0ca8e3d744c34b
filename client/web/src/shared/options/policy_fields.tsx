// The host's ways of keeping order, for a new room or an existing one.
import { ChatMode, type RoomPolicy } from "../../generated/parlour/v1/room_pb";
import { Segmented, Toggle } from "../../ui/fields";
import { LanguageChoice } from "../../ui/language_choice";
import { t } from "../../ui/messages";

export type Policy = Partial<Omit<RoomPolicy, "$typeName" | "$unknown">>;

const CHAT_MODES = [
  { value: ChatMode.ON, label: t("On") },
  { value: ChatMode.BETWEEN_ROUNDS, label: t("Between rounds") },
  { value: ChatMode.OFF, label: t("Off") },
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
        label={t("Players’ chat")}
        choices={CHAT_MODES}
        value={policy.chat || ChatMode.ON}
        onValue={(chat) => onChange({ chat })}
      />
      <Toggle
        label={t("Let newcomers in myself")}
        help={t("Each waits until you say yes.")}
        value={Boolean(policy.approveNewcomers)}
        onValue={(approveNewcomers) => onChange({ approveNewcomers })}
      />
      <Toggle
        label={t("Hand out names")}
        help={t("Newcomers get a name such as Brave Otter.")}
        value={Boolean(policy.generatedNames)}
        onValue={(generatedNames) => onChange({ generatedNames })}
      />
      <LanguageChoice
        label={t("The projector and handed-out names")}
        value={policy.language}
        onValue={(language) => onChange({ language })}
      />
    </>
  );
}

export function AdmitGuestsToggle({ policy, onChange }: PolicyFieldsProps) {
  return (
    <Toggle
      label={t("Admit guests")}
      help={t(
        "Anybody with the room’s code may join, and see its names and chat. Their points do not count.",
      )}
      value={!policy.membersOnly}
      onValue={(admit) => onChange({ membersOnly: !admit })}
    />
  );
}
