// An item of a `link-list` that leads to another page.
import { ChevronRight, type LucideIcon } from "lucide-preact";

interface LinkRowProps {
  href: string;
  Icon: LucideIcon;
  title: string;
  text: string;
}

export function LinkRow({ href, Icon, title, text }: LinkRowProps) {
  return (
    <li>
      <a class="link-row" href={href}>
        <Icon />
        <span class="grow">
          <b>{title}</b>
          <small>{text}</small>
        </span>
        <ChevronRight />
      </a>
    </li>
  );
}
