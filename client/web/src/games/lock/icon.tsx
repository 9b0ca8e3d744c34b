// A padlock, as the game's icon.

export function LockIcon() {
  return (
    <svg viewBox="0 0 48 48" width="100%" height="100%" fill="currentColor" aria-hidden="true">
      <path d="M15 21v-6a9 9 0 0 1 18 0v6" fill="none" stroke="currentColor" stroke-width="4.5" />
      <path
        fill-rule="evenodd"
        d="M11 20h26a6 6 0 0 1 6 6v12a6 6 0 0 1-6 6H11a6 6 0 0 1-6-6V26a6 6 0 0 1 6-6zM11 27v10h6V27zM21 27v10h6V27zM31 27v10h6V27z"
      />
    </svg>
  );
}
