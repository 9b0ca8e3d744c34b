// The accent colours. The class `tone-NAME` sets the --accent properties for all that is inside it.

export const TONES = ["violet", "amber", "teal", "blue", "rose", "green"] as const;
export type Tone = (typeof TONES)[number];

/** The same id has the same tone on every screen. */
export function toneOf(id: string): Tone {
  const hash = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65_521, 0);
  return TONES[hash % TONES.length] ?? "violet";
}
