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
import { followLinks } from "./ui/navigation";
import { Toasts } from "./ui/toast";

restoreTabLogin();
restoreAdminToken();
followLinks();
followSavedLogins();
followSignOuts();
void sortOldLogins();
void loadSharedOrigin();
render(
  <>
    <Router />
    <Toasts />
  </>,
  document.getElementById("app") ?? document.body,
);
