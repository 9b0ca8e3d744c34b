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
    const rounds = tournament?.options?.config?.rounds ?? 0;
    if (notice) toast(t("compete.tournaments.even_rounds", { rounds, asked: rounds - 1 }));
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
      <h2>{t("compete.tournaments.new_tournament")}</h2>
      <TextField
        label={t("compete.tournaments.tournament_name")}
        placeholder={t("compete.tournaments.such_as_friday_cup")}
        dir="auto"
        value={name}
        onValue={setName}
        required
        autoFocus={autoFocus}
      />
      <Segmented
        label={t("compete.tournaments.pairing")}
        help={`${formatOf(format).description} ${formatOf(format).ties}`}
        choices={FORMATS}
        value={format}
        onValue={setFormat}
      />
      {swiss &&
        numberField(
          "swissRounds",
          t("compete.tournaments.swiss_rounds"),
          t("compete.tournaments.as_many_as_a"),
          t("compete.tournaments.up_to_half_the"),
        )}
      {groups.length > 0 && (
        <Select
          label={t("compete.tournaments.who_may_enter")}
          help={t("compete.tournaments.a_groups_matches_count")}
          choices={[
            { value: "", label: t("compete.tournaments.anybody_with_the_code") },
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
          t("compete.tournaments.seconds_to_wait_for"),
          "120",
          t("compete.tournaments.after_that_they_lose"),
        )}
        {numberField(
          "breakSeconds",
          t("compete.tournaments.seconds_of_break"),
          "15",
          t("compete.tournaments.between_one_match_and"),
        )}
      </div>
      <ErrorNotice failure={failure} />
      <Button type="submit" variant="primary" size="large" busy={busy}>
        {t("compete.tournaments.create_tournament")}
      </Button>
      <small class="centre">
        {rich("compete.tournaments.you_run_it_as", {
          name: login.name,
          b: (inner) => <b>{inner}</b>,
        })}{" "}
        <a href="/me">{t("compete.tournaments.not_you")}</a>
      </small>
    </form>
  );
}
