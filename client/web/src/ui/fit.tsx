// A box that shrinks its text until all of it shows, since nobody can scroll a projector.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./fit.css";

const SMALLEST_EM = 0.3;
const SHRINK_FACTOR = 0.93;

function fit(box: HTMLElement, largestEm: number): void {
  const content = box.firstElementChild as HTMLElement;
  for (let size = largestEm; size >= SMALLEST_EM; size *= SHRINK_FACTOR) {
    content.style.fontSize = `${size}em`;
    if (content.offsetHeight <= box.clientHeight && content.scrollWidth <= box.clientWidth) return;
  }
}

/** The content must be sized in em. */
export function Fit({ largestEm = 1, children }: { largestEm?: number; children: ComponentChildren }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    const refit = () => fit(box, largestEm);
    refit();
    const observer = new ResizeObserver(refit);
    observer.observe(box);
    return () => observer.disconnect();
  });
  return (
    <div class="screen-fit" ref={ref}>
      <div class="stack">{children}</div>
    </div>
  );
}
