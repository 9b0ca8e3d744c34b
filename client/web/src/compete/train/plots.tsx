// Small plots. They are placed in percentages, so that their text keeps its size at any width.
import { isolated, t } from "../../ui/messages";

/** Decorative, so its figure must be beside it. `share` is from 0 to 1. */
export function Bar({ share, second }: { share: number; second?: boolean }) {
  return (
    <svg class={second ? "plot-bar second" : "plot-bar"} aria-hidden="true">
      <rect width={`${100 * share}%`} height="100%" rx="4" />
    </svg>
  );
}

interface PlotProps {
  title: string;
  /** What the labels are, for the table that a screen reader gets. */
  across: string;
  labels: string[];
  /** More about each label. */
  notes?: string[];
  /** One or two, each with a value or a gap for every label. */
  series: { name: string; values: (number | undefined)[] }[];
  /** The top of the scale. By default a round number that fits the values. */
  top?: number;
  format: (value: number) => string;
}

/** Its half is a whole number too. */
function roundTop(largest: number): number {
  const step = 2 * 10 ** Math.max(0, Math.floor(Math.log10(largest / 2)));
  return Math.max(1, Math.ceil(largest / step)) * step;
}

export function Plot({ title, across, labels, notes, series, top, format }: PlotProps) {
  const scale =
    top ?? roundTop(Math.max(...series.flatMap(({ values }) => values.map((value) => value ?? 0))));
  const x = (index: number) => `${labels.length === 1 ? 50 : 3 + (94 * index) / (labels.length - 1)}%`;
  const y = (value: number) => `${100 - (100 * value) / scale}%`;
  const describe = (index: number) => [labels[index], notes?.[index]].filter(Boolean).join(", ");
  const lines = series.map(({ name, values }, order) => (
    <g key={name} class={order > 0 ? "plot-series second" : "plot-series"}>
      {values.map((value, index) => {
        if (value === undefined) return null;
        const next = values[index + 1];
        return (
          <g key={index}>
            {next !== undefined && <line x1={x(index)} y1={y(value)} x2={x(index + 1)} y2={y(next)} />}
            <circle cx={x(index)} cy={y(value)} r={order > 0 ? 5 : 3.5}>
              <title>{`${describe(index)}: ${format(value)}`}</title>
            </circle>
          </g>
        );
      })}
    </g>
  ));
  return (
    <figure class="plot">
      <figcaption class="row spread">
        <small>{title}</small>
        {series.length > 1 && (
          <small class="row" aria-hidden="true">
            {series.map(({ name }, order) => (
              <span key={name} class={order > 0 ? "plot-key second" : "plot-key"}>
                {name}
              </span>
            ))}
          </small>
        )}
      </figcaption>
      <svg aria-hidden="true" direction="ltr">
        {[0, scale / 2, scale].map((value) => (
          <g key={value}>
            <line class="plot-rule" x1="0" x2="100%" y1={y(value)} y2={y(value)} />
            <text x="-6" y={y(value)} dy="0.35em" text-anchor="end">
              {isolated(format(value))}
            </text>
          </g>
        ))}
        {[...new Set([0, labels.length - 1])].map((index) => (
          <text
            key={index}
            x={x(index)}
            y="100%"
            dy="1.5em"
            text-anchor={labels.length === 1 ? "middle" : index === 0 ? "start" : "end"}
          >
            {isolated(labels[index] ?? "")}
          </text>
        ))}
        {lines.reverse()}
      </svg>
      <div class="visually-hidden">
        <table aria-label={title}>
          <tr>
            {[across, ...series.map(({ name }) => name)].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
          {labels.map((_, index) => (
            <tr key={index}>
              <th scope="row">{describe(index)}</th>
              {series.map(({ name, values: { [index]: value } }) => (
                <td key={name}>{value === undefined ? t("compete.train.none") : format(value)}</td>
              ))}
            </tr>
          ))}
        </table>
      </div>
    </figure>
  );
}
