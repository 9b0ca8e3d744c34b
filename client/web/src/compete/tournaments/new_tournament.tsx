// The form that makes a tournament.
import { useState } from "preact/hooks";
import type { Login } from "../../api/logins";
import { tournaments } from "../../api/tournaments";
import { GAMES } from "../../games/catalogue";
import type { GameOptions } from "../../generated/parlour/v1/options_pb";
import { GroupRole } from "../../generated/parlour/v1/player_pb";
import { TournamentFormat } from "../../generated/parlour/v1/tournament_service_pb";
import { openAsOrganiser } from "../../players/key_reminder";
import { useGroups } from "../../shared/groups/use_groups";
import { newDraft, requestFor } from "../../shared/options/config_draft";
import { ConfigEditor } from "../../shared/options/config_editor";
import { parseNumber, Select } from "../../shared/options/option_field";
import { WithTables } from "../../shared/options/with_tables";
import { Button } from "../../ui/button";
import { Segmented, TextField } from "../../ui/fields";
import { useAction } from "../../ui/hooks/use_action";
import { rich, t } from "../../ui/messages";
import { tournamentPath } from "../../ui/navigation";
import { ErrorNotice } from "../../ui/notice";
import { toast } from "../../ui/toast";
import { formatOf, FORMATS } from "../tournament/wording";

type Numbers = Partial<Record<"waitSeconds" | "breakSeconds" | "swissRounds", number>>;

interface NewTournamentProps {
  login: Login;
  autoFocus?: boolean;
}

export function NewTournament(props: NewTournamentProps) {
  return <WithTables tournament>{(tables) => <TournamentForm {...props} tables={tables} />}</WithTables>;
}

function TournamentForm({ login, autoFocus, tables }: NewTournamentProps & { tables: GameOptions[] }) {
  const [name, setName] = useState("");
  const [format, setFormat] = useState(FORMATS[0].value);
  const [group, setGroup] = useState("");
  const [numbers, setNumbers] = useState<Numbers>({});
  const [draft, setDraft] = useState(() => newDraft(tables, GAMES[0]));
  const groups = useGroups(login).value?.groups.filter(({ role }) => role === GroupRole.ORGANISER) ?? [];
  const { busy, failure, run } = useAction();
  const swiss = format === TournamentFormat.SWISS;

  async function create() {
    const swissRounds = swiss ? numbers.swissRounds : undefined;
    const options = { name, format, group, config: requestFor(draft).config, ...numbers, swissRounds };
    const { tournament, key, notice } = await tournaments(login.token).createTournament({ options });
    if (notice) toast(notice);
    if (tournament) openAsOrganiser(tournamentPath(tournament.code), login, key);
  }

  const numberField = (key: keyof Numbers, label: string, usual: string, help: string) => (
    <TextField
      label={label}
      help={help}
      inputmode="numeric"
      placeholder={usual}
      value={String(numbers[key] ?? "")}
      onValue={(text) => setNumbers({ ...numbers, [key]: parseNumber(text) })}
    />
  );

  return (
    <form
      class="new-tournament card stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) run(create);
      }}
    >
      <h2>{t("New tournament")}</h2>
      <TextField
        label={t("Tournament name")}
        placeholder={t("Such as Friday Cup")}
        dir="auto"
        value={name}
        onValue={setName}
        required
        autoFocus={autoFocus}
      />
      <Segmented
        label={t("Pairing")}
        help={`${formatOf(format).description} ${formatOf(format).ties}`}
        choices={FORMATS}
        value={format}
        onValue={setFormat}
      />
      {swiss &&
        numberField(
          "swissRounds",
          t("Swiss rounds"),
          t("As many as a knockout"),
          t("Up to half the entrants."),
        )}
      {groups.length > 0 && (
        <Select
          label={t("Who may enter")}
          help={t("A group’s matches count for its league table.")}
          choices={[
            { value: "", label: t("Anybody with the code") },
            ...groups.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          value={group}
          onValue={(id) => setGroup(id ?? "")}
        />
      )}
      <ConfigEditor draft={draft} onDraft={setDraft} forTournament />
      <div class="option-grid">
        {numberField(
          "waitSeconds",
          t("Seconds to wait for a player"),
          "120",
          t("After that, they lose by walkover."),
        )}
        {numberField("breakSeconds", t("Seconds of break"), "15", t("Between one match and the next."))}
      </div>
      <ErrorNotice failure={failure} />
      <Button type="submit" variant="primary" size="large" busy={busy}>
        {t("Create tournament")}
      </Button>
      <small class="centre">
        {rich("You run it as <b>{name}</b>, and may enter it too.", {
          name: login.name,
          b: (inner) => <b>{inner}</b>,
        })}{" "}
        <a href="/me">{t("Not you?")}</a>
      </small>
    </form>
  );
}
