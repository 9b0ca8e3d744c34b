// An assignment at /homework/ID, and the discussion of one of its puzzles at /homework/ID/NUMBER.
import { teaching } from "../../api/teaching";
import { PasscodeOrKey } from "../../players/organiser_sign_in";
import { t } from "../../ui/messages";
import { TeachPage } from "../overview";
import { WithLoaded } from "../parts/with_loaded";
import { Discuss } from "./discuss";
import type { OpenAssignment } from "./open_assignment";
import { PupilView } from "./pupil_view";
import { TeacherView } from "./teacher_view";

export function HomeworkPage({ path: [id, number] }: { path: string[] }) {
  if (!id) return <TeachPage />;
  const discuss = Number(number) || 0;
  return (
    <WithLoaded
      words={{
        finding: t("teach.homework.finding_the_homework"),
        failed: t("teach.homework.this_homework_did_not"),
        signIn: t("teach.homework.sign_in_to_see"),
      }}
      audience={t("teach.homework.pupils_sign_in_with")}
      signIn={<PasscodeOrKey />}
      load={({ token }) => teaching(token).getAssignment({ assignment: id, discuss })}
    >
      {(results, login, refresh) => {
        const { assignment } = results;
        const config = assignment?.config;
        if (!assignment || !config) return null;
        const update: OpenAssignment["update"] = (change, member) =>
          teaching(login.token).updateAssignment({ assignment: id, change, member }).then(refresh);
        const View = discuss ? Discuss : login.kind === "member" ? PupilView : TeacherView;
        return <View {...results} {...{ assignment, config, login, update, discuss }} />;
      }}
    </WithLoaded>
  );
}
