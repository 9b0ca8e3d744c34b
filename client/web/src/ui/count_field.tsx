// A field for a whole number from 1 up. The server says what is too many.
import { TextField } from "./fields";
import { t } from "./messages";

interface CountFieldProps {
  label: string;
  help?: string;
  value: string;
  onValue: (value: string) => void;
}

export function CountField(props: CountFieldProps) {
  // A field of the type "number" would drop the digits of other scripts. Nine digits fit in a request.
  const pattern = " *0*[1-9][0-9]{0,8} *";
  return (
    <TextField
      inputMode="numeric"
      pattern={pattern}
      title={t("ui.a_whole_number_from")}
      required
      {...props}
    />
  );
}
