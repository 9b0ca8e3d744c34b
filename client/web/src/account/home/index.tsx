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
    title: t("account.home.todays_puzzle"),
    text: t("account.home.one_go_the_same"),
  },
  {
    href: "/train",
    Icon: Dumbbell,
    title: t("account.home.train"),
    text: t("account.home.endless_puzzles_and_your"),
  },
  {
    href: "/tournaments",
    Icon: Swords,
    title: t("account.home.tournaments"),
    text: t("account.home.knockout_round_robin_or"),
  },
  {
    href: "/teach",
    Icon: GraduationCap,
    title: t("account.home.teach"),
    text: t("account.home.lessons_homework_and_worksheets"),
  },
  { href: "/groups", Icon: Users, title: t("account.home.groups"), text: t("account.home.for_a_class_or") },
  {
    href: "/ratings",
    Icon: Trophy,
    title: t("account.home.ratings"),
    text: t("account.home.the_best_players_and"),
  },
  {
    href: "/solver",
    Icon: Calculator,
    title: t("account.home.solver"),
    text: t("account.home.reach_a_target_from"),
  },
  {
    href: "/trick",
    Icon: WandSparkles,
    title: t("account.home.mind_reader"),
    text: t("account.home.think_of_a_number"),
  },
  {
    href: "/lab",
    Icon: FlaskConical,
    title: t("account.home.lock_lab"),
    text: t("account.home.compare_ways_to_crack"),
  },
  {
    href: "/code",
    Icon: Code,
    title: t("account.home.python"),
    text: t("account.home.write_a_program_that"),
  },
];

function Extras() {
  return (
    <nav aria-label={t("account.home.more")}>
      <ul class="home-grid extras">
        {EXTRAS.map((extra) => (
          <LinkRow key={extra.href} {...extra} />
        ))}
      </ul>
    </nav>
  );
}

export function HomePage() {
  useTitle(t("account.home.play"));
  const login = useLogin();
  return (
    <>
      <header class="page-header row spread">
        <Logo />
        <LanguageChoice />
        <a class="button small" href="/host">
          {t("account.home.host_a_game")}
        </a>
      </header>
      <main class="page-main wide">
        {login?.kind === "member" && <YourHomework key={login.token} login={login} />}
        <section class="hero banner">
          <div class="stack">
            <h1>{t("account.home.play")}</h1>
            <a class="button large" href="/computer">
              <Bot /> {t("account.home.against_the_computer")}
            </a>
            <a class="button large" href="/host">
              <Users /> {t("account.home.with_people_here")}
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
            <GraduationCap /> {t("account.home.your_classes_sets_and")}
          </a>
        )}
        {login ? <YourGames key={login.token} login={login} /> : <GuestsGames />}
        {login && login.kind !== "guest" && <YourGroups key={login.id} login={login} />}
        <section class="stack">
          <h2>{t("account.home.the_games")}</h2>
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
            {t("account.home.help")}
          </a>
          <a href="/docs" target="_blank">
            {t("account.home.for_programmers")}
          </a>
          <a href="/assets/notices.txt" target="_blank">
            {t("account.home.third_party_licences")}
          </a>
        </small>
      </main>
    </>
  );
}
