// A wide table that scrolls sideways, while its first column stays in view.
import type { ComponentChildren } from "preact";
import "./grid.css";

interface GridProps {
  label: string;
  headings: ComponentChildren[];
  children: ComponentChildren;
}

export function Grid({ label, headings, children }: GridProps) {
  return (
    <div class="mark-grid card" tabIndex={0} role="region" aria-label={label}>
      <table class="numeric">
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={column} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
