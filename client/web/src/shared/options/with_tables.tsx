// Loads the server's rules and presets for a form that chooses options.
import type { JSX } from "preact";
import { api } from "../../api/client";
import type { GameOptions } from "../../generated/parlour/v1/options_pb";
import { useLoad } from "../../ui/hooks/use_load";
import { t } from "../../ui/messages";
import { ErrorNotice, Waiting } from "../../ui/notice";

interface WithTablesProps {
  tournament?: boolean;
  children: (tables: GameOptions[]) => JSX.Element;
}

export function WithTables({ tournament, children }: WithTablesProps) {
  const { value, failure } = useLoad(() => api().rooms.listOptions({ forTournament: tournament }), []);
  if (failure) return <ErrorNotice failure={failure} />;
  return value ? children(value.games) : <Waiting>{t("shared.options.loading_the_games")}</Waiting>;
}
