// Starts the client. The shared styles come first, so that those of pages and games override them.
import { followSignOuts } from "./api/sign_in";
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import { render } from "preact";
import { restoreAdminToken } from "./api/admin_token";
import { followSavedLogins, restoreTabLogin } from "./api/logins";
import { sortOldLogins } from "./api/old_logins";
import { loadSharedOrigin } from "./api/server_address";
import { Router } from "./router";
import { readDigitsOfAnyScript } from "./ui/digits";
import { guardFreshControls } from "./ui/fresh_controls";
import { followLinks } from "./ui/navigation";
import { PageToasts } from "./ui/toast";

function start(app: HTMLElement): void {
  restoreTabLogin();
  restoreAdminToken();
  followLinks();
  followSavedLogins();
  followSignOuts();
  guardFreshControls();
  readDigitsOfAnyScript();
  void sortOldLogins();
  void loadSharedOrigin();
  render(
    <>
      <Router />
      <PageToasts />
    </>,
    app,
  );
}

const app = document.getElementById("app");
if (app) start(app);
