// The list from which a language is chosen.
import { Languages } from "lucide-preact";
import { chooseLanguage, language, LANGUAGES } from "./language";
import { t } from "./messages";

interface LanguageChoiceProps {
  label?: string;
  value?: string;
  onValue?: (code: string) => void;
}

/** By default it chooses the page's own language. */
export function LanguageChoice({ label, value = language, onValue = chooseLanguage }: LanguageChoiceProps) {
  return (
    <label class="language-choice">
      {label ? <span class="grow">{label}</span> : <Languages />}
      <select
        class="input"
        aria-label={label ?? t("ui.language")}
        value={value}
        onChange={(event) => onValue(event.currentTarget.value)}
      >
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
