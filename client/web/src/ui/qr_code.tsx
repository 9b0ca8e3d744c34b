// A QR code that fills the width of its box. It is dark on white in both themes, for the cameras' sake.
import { useMemo } from "preact/hooks";
import { useLoad } from "./hooks/use_load";
import { t } from "./messages";

export function QrCode({ url }: { url: string }) {
  // The encoder is fetched apart, so that a first visit stays small. The address is always in text too.
  const encode = useLoad(() => import("uqr"), []).value?.encode;
  const { size, path } = useMemo(() => {
    if (!encode) return { size: 1, path: "" };
    const { size, data } = encode(url, { ecc: "M", border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [url, encode]);
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t("ui.qr_code_for_url", { url })}
    >
      <path d={path} fill="#17132a" shape-rendering="crispEdges" />
    </svg>
  );
}
