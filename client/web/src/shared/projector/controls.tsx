// The projector's two buttons: sound and full screen.
import { Maximize, Volume2, VolumeX } from "lucide-preact";
import { setSound, soundOn } from "../../games/parts/sound";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

export function Controls() {
  return (
    <div class="screen-controls row nowrap">
      <Button
        variant="quiet"
        size="icon"
        aria-label={t("shared.projector.sound")}
        aria-pressed={soundOn.value}
        onClick={() => setSound(!soundOn.value)}
      >
        {soundOn.value ? <Volume2 /> : <VolumeX />}
      </Button>
      {document.fullscreenEnabled && (
        <Button
          variant="quiet"
          size="icon"
          aria-label={t("shared.projector.full_screen")}
          onClick={toggleFullScreen}
        >
          <Maximize />
        </Button>
      )}
    </div>
  );
}
