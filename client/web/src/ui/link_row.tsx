// An item of a `link-list` that leads to another page.
import { ChevronRight, type LucideIcon } from "lucide-preact";

interface LinkRowProps {
  href: string;
  Icon: LucideIcon;
  title: string;
  text: string;
  /** Something on that page that needs attention. */
  flag?: string;
}

export function LinkRow({ href, Icon, title, text, flag }: LinkRowProps) {
  return (
    <li>
      <a class="link-row" href={href}>
        <Icon />
        <span class="grow">
          <b>
            <bdi>{title}</bdi>
          </b>{" "}
          {flag && <span class="chip bad">{flag}</span>}
          <small>{text}</small>
        </span>
        <ChevronRight />
      </a>
    </li>
  );
}
