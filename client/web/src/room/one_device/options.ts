// The options that let people take turns at one device.
import { gameOf } from "../../games/catalogue";
import { withOption, type ConfigDraft } from "../../shared/options/config_draft";

/** Nobody's time may run while another has the device, and everyone must get to see each result. */
export function forOneDevice(draft: ConfigDraft): ConfigDraft {
  const game = gameOf(draft.config);
  let next = withOption(withOption(draft, "clocks", false), "wait_for_host", true);
  for (const [field, value] of Object.entries(game.oneDeviceOptions?.(draft.config) ?? {})) {
    next = withOption(next, `${game.name}.${field}`, value);
  }
  return next;
}
