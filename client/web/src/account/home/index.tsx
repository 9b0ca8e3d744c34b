// The first page: the three ways to play, the games, and the rooms to return to or join.
import {
  Bot,
  Calculator,
  CalendarDays,
  Code,
  Dumbbell,
  FlaskConical,
  GraduationCap,
  Swords,
  Trophy,
  Users,
  WandSparkles,
} from "lucide-preact";
import { GAMES } from "../../games/catalogue";
import { KeylessOrganisers, KeyReminder } from "../../players/key_reminder";
import { useLogin } from "../../players/use_login";
import { lazyPart } from "../../ui/lazy_page";
import { LinkRow } from "../../ui/link_row";
import { Logo, useTitle } from "../../ui/page";
import { CodeForm } from "./code_form";
import { GameCard } from "./game_card";
import "./home.css";
import { OwnerLinks } from "./owner";
import { PlayerBar } from "./player_bar";
import { GuestsGames, PublicRooms, YourGames } from "./room_lists";
import { YourGroups } from "./your_groups";

const YourHomework = lazyPart(async () => (await import("../../shared/homework/lists")).YourHomework);

const EXTRAS = [
  { href: "/daily", Icon: CalendarDays, title: "Today’s puzzle", text: "One go, the same for everyone" },
  { href: "/train", Icon: Dumbbell, title: "Train", text: "Endless puzzles, and your progress" },
  { href: "/tournaments", Icon: Swords, title: "Tournaments", text: "Knockout, round robin or Swiss" },
  { href: "/teach", Icon: GraduationCap, title: "Teach", text: "Lessons, homework and worksheets" },
  { href: "/groups", Icon: Users, title: "Groups", text: "For a class or a club" },
  { href: "/ratings", Icon: Trophy, title: "Ratings", text: "The best players, and replays" },
  { href: "/solver", Icon: Calculator, title: "Solver", text: "Reach a target from any numbers" },
  { href: "/trick", Icon: WandSparkles, title: "Mind reader", text: "Think of a number" },
  { href: "/lab", Icon: FlaskConical, title: "Lock lab", text: "Compare ways to crack a lock" },
  { href: "/code", Icon: Code, title: "Python", text: "Write a program that plays" },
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
  useTitle("Play");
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
        {login?.kind === "member" && <YourHomework key={login.token} login={login} />}
        <section class="hero banner">
          <div class="stack">
            <h1>Play</h1>
            <a class="button large" href="/computer">
              <Bot /> Against the computer
            </a>
            <a class="button large" href="/host">
              <Users /> With people here
            </a>
          </div>
          <CodeForm />
        </section>
        <PlayerBar login={login} />
        <KeyReminder />
        <KeylessOrganisers />
        <OwnerLinks />
        {login?.kind === "organiser" && (
          <a class="button large" href="/teach">
            <GraduationCap /> Your classes, sets and homework
          </a>
        )}
        {login ? <YourGames key={login.token} login={login} /> : <GuestsGames />}
        {login && login.kind !== "guest" && <YourGroups key={login.id} login={login} />}
        <section class="stack">
          <h2>The games</h2>
          <ul class="home-grid">
            {GAMES.map((game) => (
              <GameCard key={game.name} game={game} />
            ))}
          </ul>
        </section>
        <PublicRooms token={login?.token} />
        <Extras />
        <small class="row centre">
          <a href="/help" target="_blank">
            Help
          </a>
          <a href="/docs" target="_blank">
            For programmers
          </a>
          <a href="/assets/notices.txt" target="_blank">
            Third-party licences
          </a>
        </small>
      </main>
    </>
  );
}
