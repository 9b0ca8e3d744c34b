// The four operators, as the game's icon.

export function CountdownIcon() {
  return (
    <svg
      viewBox="0 0 48 48"
      width="100%"
      height="100%"
      fill="none"
      stroke="currentColor"
      stroke-width="4.5"
      stroke-linecap="round"
      aria-hidden="true"
    >
      <path d="M6 13h14M13 6v14M28 13h14M8 30l10 10M18 30 8 40M28 35h14M35 28.5v0M35 41.5v0" />
    </svg>
  );
}
