import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CameraControls } from "../scene/stage-types.ts";

/** An empty box that the style sheet keeps clear of all menus. The camera frames the hole in it. */
export function ClearArea({ camera }: { camera: CameraControls }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const area = box.current as HTMLDivElement;
    function measure(): void {
      const { offsetTop: top, offsetLeft: left, offsetWidth, offsetHeight } = area;
      const { clientWidth, clientHeight } = area.offsetParent ?? area;
      camera.setInsets({
        top,
        left,
        right: clientWidth - left - offsetWidth,
        bottom: clientHeight - top - offsetHeight,
      });
    }
    const observer = new ResizeObserver(measure);
    observer.observe(area);
    measure();
    return () => observer.disconnect();
  }, [camera]);
  return <div ref={box} class="clear-area" />;
}
