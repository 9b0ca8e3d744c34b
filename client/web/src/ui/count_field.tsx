// A field for a whole number from 1 up. The server says what is too many.
import { TextField } from "./fields";

/** A larger number does not fit in a request. */
const MOST_INT32 = 2 ** 31 - 1;

interface CountFieldProps {
  label: string;
  help?: string;
  value: string;
  onValue: (value: string) => void;
}

export function CountField(props: CountFieldProps) {
  return <TextField type="number" inputMode="numeric" min={1} max={MOST_INT32} required {...props} />;
}
