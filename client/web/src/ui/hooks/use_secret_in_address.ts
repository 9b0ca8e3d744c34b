// A code or key that follows the # of a link.
import { useLayoutEffect, useState } from "preact/hooks";
import { navigate, route } from "../navigation";

/**
 * Takes the secret out of the address, so that the next user of this device cannot find it with the Back
 * button. `openings` counts the links that this page has taken, since the same one may be opened again.
 */
export function useSecretInAddress(): { secret: string; openings: number } {
  const { pathname, search, hash } = route.value;
  const [link, setLink] = useState({ secret: "", openings: 0 });
  useLayoutEffect(() => {
    if (!hash) return;
    navigate(pathname + search, { replace: true });
    setLink(({ openings }) => ({ secret: hash.slice(1), openings: openings + 1 }));
  }, [hash]);
  return link;
}
