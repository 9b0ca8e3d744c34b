// A QR code that fills the width of its box. It is dark on white in both themes, for the cameras' sake.
import { useMemo } from "preact/hooks";
import { encode } from "uqr";

export function QrCode({ url }: { url: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(url, { ecc: "M", border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [url]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`QR code for ${url}`}>
      <path d={path} fill="#17132a" shape-rendering="crispEdges" />
    </svg>
  );
}
