// The frame of an ordinary page: the site's header, a heading and the content.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { LanguageChoice } from "./language_choice";
import type { Tone } from "./tone";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Parlour`;
  }, [title]);
}

export function Logo() {
  return (
    <a class="logo" href="/">
      <img src="/assets/icon.svg" alt="" width={32} height={32} />
      <span>Parlour</span>
    </a>
  );
}

interface PageProps {
  title: string;
  lead?: ComponentChildren;
  width?: "narrow" | "medium" | "wide";
  tone?: Tone;
  children?: ComponentChildren;
}

export function Page({ title, lead, width = "medium", tone = "violet", children }: PageProps) {
  useTitle(title);
  const heading = useRef<HTMLHeadingElement>(null);
  // A screen reader learns of the new page from the focus, unless a field has taken it.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class={`page tone-${tone}`}>
      <header class="page-header row spread">
        <Logo />
        <LanguageChoice />
      </header>
      <main class={`page-main ${width}`}>
        <div class="stack tight">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {lead && <p class="lead">{lead}</p>}
        </div>
        {children}
      </main>
    </div>
  );
}
