// A thought bubble with a question mark, as the game's icon.

export function NumberIcon() {
  return (
    <svg viewBox="0 0 48 48" width="100%" height="100%" fill="currentColor" aria-hidden="true">
      <g fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round">
        <circle cx="27" cy="21" r="16.5" />
        <path d="M21.5 17a5.5 5.5 0 1 1 8.5 4.6c-1.8 1.1-3 1.6-3 3" />
      </g>
      <circle cx="27" cy="30.5" r="2.3" />
      <circle cx="9.5" cy="38.5" r="3.5" />
      <circle cx="4" cy="44.5" r="2" />
    </svg>
  );
}
