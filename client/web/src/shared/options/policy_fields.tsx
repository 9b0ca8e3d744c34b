// The host's ways of keeping order, for a new room or an existing one.
import { ChatMode, type RoomPolicy } from "../../generated/parlour/v1/room_pb";
import { Segmented, Toggle } from "../../ui/fields";
import { LanguageChoice } from "../../ui/language_choice";
import { t } from "../../ui/messages";

export type Policy = Partial<Omit<RoomPolicy, "$typeName" | "$unknown">>;

const CHAT_MODES = [
  { value: ChatMode.ON, label: t("shared.options.on") },
  { value: ChatMode.BETWEEN_ROUNDS, label: t("shared.options.between_rounds") },
  { value: ChatMode.OFF, label: t("shared.options.off") },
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
        label={t("shared.options.players_chat")}
        choices={CHAT_MODES}
        value={policy.chat || ChatMode.ON}
        onValue={(chat) => onChange({ chat })}
      />
      <Toggle
        label={t("shared.options.let_newcomers_in_myself")}
        help={t("shared.options.each_waits_until_you")}
        value={Boolean(policy.approveNewcomers)}
        onValue={(approveNewcomers) => onChange({ approveNewcomers })}
      />
      <Toggle
        label={t("shared.options.hand_out_names")}
        help={t("shared.options.newcomers_get_a_name")}
        value={Boolean(policy.generatedNames)}
        onValue={(generatedNames) => onChange({ generatedNames })}
      />
      <LanguageChoice
        label={t("shared.options.the_projector_and_handed")}
        value={policy.language}
        onValue={(language) => onChange({ language })}
      />
    </>
  );
}

export function AdmitGuestsToggle({ policy, onChange }: PolicyFieldsProps) {
  return (
    <Toggle
      label={t("shared.options.admit_guests")}
      help={t("shared.options.anybody_with_the_rooms")}
      value={!policy.membersOnly}
      onValue={(admit) => onChange({ membersOnly: !admit })}
    />
  );
}
