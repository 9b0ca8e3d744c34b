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
import { LanguageChoice } from "../../ui/language_choice";
import { lazyPart } from "../../ui/lazy_page";
import { LinkRow } from "../../ui/link_row";
import { t } from "../../ui/messages";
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
  {
    href: "/daily",
    Icon: CalendarDays,
    title: t("Today’s puzzle"),
    text: t("One go, the same for everyone"),
  },
  { href: "/train", Icon: Dumbbell, title: t("Train"), text: t("Endless puzzles, and your progress") },
  { href: "/tournaments", Icon: Swords, title: t("Tournaments"), text: t("Knockout, round robin or Swiss") },
  { href: "/teach", Icon: GraduationCap, title: t("Teach"), text: t("Lessons, homework and worksheets") },
  { href: "/groups", Icon: Users, title: t("Groups"), text: t("For a class or a club") },
  { href: "/ratings", Icon: Trophy, title: t("Ratings"), text: t("The best players, and replays") },
  { href: "/solver", Icon: Calculator, title: t("Solver"), text: t("Reach a target from any numbers") },
  { href: "/trick", Icon: WandSparkles, title: t("Mind reader"), text: t("Think of a number") },
  { href: "/lab", Icon: FlaskConical, title: t("Lock lab"), text: t("Compare ways to crack a lock") },
  { href: "/code", Icon: Code, title: t("Python"), text: t("Write a program that plays") },
];

function Extras() {
  return (
    <nav aria-label={t("More")}>
      <ul class="home-grid extras">
        {EXTRAS.map((extra) => (
          <LinkRow key={extra.href} {...extra} />
        ))}
      </ul>
    </nav>
  );
}

export function HomePage() {
  useTitle(t("Play"));
  const login = useLogin();
  return (
    <>
      <header class="page-header row spread">
        <Logo />
        <LanguageChoice />
        <a class="button small" href="/host">
          {t("Host a game")}
        </a>
      </header>
      <main class="page-main wide">
        {login?.kind === "member" && <YourHomework key={login.token} login={login} />}
        <section class="hero banner">
          <div class="stack">
            <h1>{t("Play")}</h1>
            <a class="button large" href="/computer">
              <Bot /> {t("Against the computer")}
            </a>
            <a class="button large" href="/host">
              <Users /> {t("With people here")}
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
            <GraduationCap /> {t("Your classes, sets and homework")}
          </a>
        )}
        {login ? <YourGames key={login.token} login={login} /> : <GuestsGames />}
        {login && login.kind !== "guest" && <YourGroups key={login.id} login={login} />}
        <section class="stack">
          <h2>{t("The games")}</h2>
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
            {t("Help")}
          </a>
          <a href="/docs" target="_blank">
            {t("For programmers")}
          </a>
          <a href="/assets/notices.txt" target="_blank">
            {t("Third-party licences")}
          </a>
        </small>
      </main>
    </>
  );
}
