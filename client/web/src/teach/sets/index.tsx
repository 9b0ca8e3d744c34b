// A set: its puzzles at /sets/ID, for the board at /sets/ID/board, and on paper at /sets/ID/print.
import { clone } from "@bufbuild/protobuf";
import { teaching } from "../../api/teaching";
import { gameOf } from "../../games/catalogue";
import { SETS } from "../../games/catalogue_sets";
import { RoomConfigSchema } from "../../generated/parlour/v1/room_pb";
import { t } from "../../ui/messages";
import { TeachPage } from "../overview";
import { WithLoaded } from "../parts/with_loaded";
import { SetOnBoard } from "./board";
import type { OpenSet } from "./open_set";
import { SetOnPaper } from "./paper";
import { SetPage } from "./set_page";
import "./sets.css";

export function SetsPage({ path: [id, part] }: { path: string[] }) {
  if (!id) return <TeachPage />;
  return (
    <WithLoaded
      words={{
        finding: t("teach.sets.finding_the_set"),
        failed: t("teach.sets.this_set_did_not"),
        signIn: t("teach.sets.sign_in_to_see"),
      }}
      audience={t("teach.sets.it_is_shown_only")}
      load={({ token }) => teaching(token).getSet({ puzzleSet: id })}
    >
      {({ puzzleSet: set, puzzles }, login, refresh) => {
        const config = set?.config;
        const parts = SETS[gameOf(config).name];
        if (!set || !config || !parts) return null;
        const edit: OpenSet["edit"] = async (change) => {
          const changed = clone(RoomConfigSchema, config);
          change(changed);
          await teaching(login.token)
            .updateSet({ puzzleSet: id, config: changed, revision: set.revision })
            .finally(refresh);
        };
        const View = (puzzles.length > 0 && { board: SetOnBoard, print: SetOnPaper }[part ?? ""]) || SetPage;
        return <View {...{ set, config, puzzles, parts, login, edit }} />;
      }}
    </WithLoaded>
  );
}
