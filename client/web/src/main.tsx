// Starts the client. The shared styles come first, so that those of pages and games override them.
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import { render } from "preact";
import { followSignOuts } from "./api/logins";
import { loadSharedOrigin } from "./api/server_address";
import { Router } from "./router";
import { followLinks } from "./ui/navigation";
import { Toasts } from "./ui/toast";

followLinks();
followSignOuts();
void loadSharedOrigin();
render(
  <>
    <Router />
    <Toasts />
  </>,
  document.getElementById("app") ?? document.body,
);
