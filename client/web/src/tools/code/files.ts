// A player's files of code. They are saved on the server a moment after each change.
import { signal } from "@preact/signals";
import countdownBot from "starters/countdown_bot.py.txt";
import lockBot from "starters/lock_bot.py.txt";
import locks from "starters/locks.py.txt";
import numberGuesser from "starters/number_guesser.py.txt";
import { failureOf, isTemporary, type Failure } from "../../api/failure";
import type { Login } from "../../api/logins";
import { tabStorage } from "../../ui/storage";
import { teaching } from "../../api/teaching";

/** By file name. Empty text stands for a deleted file, as in the API. */
type Texts = Record<string, string>;

/** Everybody has these files until they change them. */
export const STARTERS: Texts = {
  "locks.py": locks,
  "number_guesser.py": numberGuesser,
  "lock_bot.py": lockBot,
  "countdown_bot.py": countdownBot,
};

const SAVE_AFTER_MS = 700;
const RETRY_AFTER_MS = 3000;

export class Files {
  private readonly saved = signal<Texts>({});
  /** The tab keeps these too, so that a reload loses nothing. */
  readonly unsaved = signal<Texts>({});
  readonly failure = signal<Failure | undefined>(undefined);

  private readonly service;
  private readonly draftKey: string;
  private timer = 0;
  private saving = false;
  private changes = 0;

  constructor(login: Login) {
    this.service = teaching(login.token);
    this.draftKey = `code.${login.id}`;
    this.unsaved.value = tabStorage.read<Texts>(this.draftKey) ?? {};
  }

  get all(): Texts {
    const own = Object.entries({ ...this.saved.value, ...this.unsaved.value }).filter(([, text]) => text);
    return { ...STARTERS, ...Object.fromEntries(own) };
  }

  /** Fetches the files, which another device may have changed. */
  async load(): Promise<void> {
    const changes = this.changes;
    const { programs } = await this.service.listPrograms({});
    if (changes === this.changes)
      this.saved.value = Object.fromEntries(programs.map(({ name, text }) => [name, text]));
    void this.save();
  }

  write(name: string, text: string): void {
    this.change(name, text || "\n");
  }

  /** A starter goes back to its first text. */
  remove(name: string): void {
    this.change(name, "");
  }

  async save(): Promise<void> {
    if (this.saving) return;
    this.saving = true;
    let failure: Failure | undefined;
    const texts = this.unsaved.value;
    for (const [name, text] of Object.entries(texts)) {
      try {
        await this.service.saveProgram({ program: { name, text } });
        this.changes++;
        this.saved.value = { ...this.saved.value, [name]: text };
        const { [name]: latest, ...others } = this.unsaved.value;
        if (latest === text) this.setUnsaved(others);
      } catch (error) {
        failure = failureOf(error);
      }
    }
    this.saving = false;
    this.failure.value = failure;
    if (failure && isTemporary(failure)) this.saveAfter(RETRY_AFTER_MS);
    else if (Object.entries(this.unsaved.value).some(([name, text]) => texts[name] !== text))
      this.saveAfter(SAVE_AFTER_MS);
  }

  private change(name: string, text: string): void {
    this.setUnsaved({ ...this.unsaved.value, [name]: text });
    this.saveAfter(SAVE_AFTER_MS);
  }

  private setUnsaved(texts: Texts): void {
    this.unsaved.value = texts;
    tabStorage.write(this.draftKey, Object.keys(texts).length > 0 ? texts : undefined);
  }

  private saveAfter(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.save(), ms);
  }
}
