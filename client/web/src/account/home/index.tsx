// The first page: join by code, start a game, or find a room.
import {
  Calculator,
  CalendarDays,
  Dumbbell,
  FlaskConical,
  Swords,
  Trophy,
  Users,
  WandSparkles,
} from "lucide-preact";
import { GAMES } from "../../games/catalogue";
import { KeylessOrganisers, KeyReminder } from "../../players/key_reminder";
import { useLogin } from "../../players/use_login";
import { LinkRow } from "../../ui/link_row";
import { Logo, useTitle } from "../../ui/page";
import { CodeForm } from "./code_form";
import { GameCard } from "./game_card";
import "./home.css";
import { OwnerLinks } from "./owner";
import { PlayerBar } from "./player_bar";
import { GuestsGames, PublicRooms, YourGames } from "./room_lists";
import { YourGroups } from "./your_groups";

const EXTRAS = [
  { href: "/daily", Icon: CalendarDays, title: "Today’s puzzle", text: "One go, the same for everyone" },
  { href: "/train", Icon: Dumbbell, title: "Train", text: "Endless puzzles, and your progress" },
  { href: "/tournaments", Icon: Swords, title: "Tournaments", text: "Knockout, round robin or Swiss" },
  { href: "/groups", Icon: Users, title: "Groups", text: "For a class or a club" },
  { href: "/ratings", Icon: Trophy, title: "Ratings", text: "The best players, and replays" },
  { href: "/solver", Icon: Calculator, title: "Solver", text: "Reach a target from any numbers" },
  { href: "/trick", Icon: WandSparkles, title: "Mind reader", text: "Think of a number" },
  { href: "/lab", Icon: FlaskConical, title: "Lock lab", text: "Compare ways to crack a lock" },
];

function Extras() {
  return (
    <nav aria-label="More">
      <ul class="home-grid extras">
        {EXTRAS.map((extra) => (
          <LinkRow key={extra.href} {...extra} />
        ))}
      </ul>
    </nav>
  );
}

export function HomePage() {
  useTitle("Join or host a game");
  const login = useLogin();
  return (
    <>
      <header class="page-header row spread">
        <Logo />
        <a class="button small" href="/host">
          Host a game
        </a>
      </header>
      <main class="page-main wide">
        <section class="hero banner">
          <div class="stack tight">
            <h1>Puzzles are better in company</h1>
            <p>Got a code from your host? Type it, and you’re in.</p>
          </div>
          <CodeForm />
        </section>
        <PlayerBar login={login} />
        <KeyReminder />
        <KeylessOrganisers />
        <OwnerLinks />
        {login ? <YourGames key={login.token} login={login} /> : <GuestsGames />}
        {login && login.kind !== "guest" && <YourGroups key={login.id} login={login} />}
        <section class="stack">
          <h2>Or start a game</h2>
          <ul class="home-grid">
            {GAMES.map((game) => (
              <GameCard key={game.name} game={game} />
            ))}
          </ul>
        </section>
        <PublicRooms token={login?.token} />
        <Extras />
        <small class="centre">
          <a href="/assets/notices.txt" target="_blank">
            Third-party licences
          </a>
        </small>
      </main>
    </>
  );
}
