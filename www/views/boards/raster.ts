import type { Area } from "../../../build/wasm/rootward.js";
import type { Scene } from "../scene.js";

/** As 0xAABBGGRR: a lone node, black and white stones, then the tints of `pictures.css`, darkened to read on either theme. */
const COLORS = Uint32Array.of(
  0x38909090,
  0xff261f1c,
  0xffffffff,
  0xffe07a8f,
  0xff85b842,
  0xffa678e0,
  0xffdba54d,
  0xff47b87f,
  0xffd470c2,
  0xffe08f6b,
  0xffadb83d,
);

/** The sets of a board in their tints, one pixel a point or fewer, for when there are too many to draw. */
export class Raster {
  readonly canvas = document.createElement("canvas");
  #key: unknown[] = [];

  /** `frame` is the area's left, top, width and height on screen. */
  draw(scene: Scene, area: Area, scale: number, frame: number[]): void {
    const stride = Math.ceil(1 / scale);
    const hasStrokes = scene.run.game === "grid" && scale >= 3;
    // Only a link changes any colour, unless edges or stones are shown.
    const drawn = hasStrokes || scene.run.game === "go" ? scene.move : 0;
    const key = [scene.facts, drawn, scene.focus.sets, `${area} ${stride} ${hasStrokes}`];
    if (key.some((part, index) => part !== this.#key[index])) {
      const image = scene.inspector.engine.raster(
        Uint32Array.from(area),
        stride,
        hasStrokes,
        new Uint8Array(COLORS.buffer),
      );
      if (!image) return;
      Object.assign(this.canvas, { width: image.width, height: image.height });
      this.canvas.getContext("2d")?.putImageData(image, 0, 0);
      this.#key = key;
    }
    const [left = 0, top = 0, width, height] = frame;
    const shift = hasStrokes ? scale / 4 : 0;
    this.canvas.style.cssText = `left:${left + shift}px;top:${top + shift}px;width:${width}px;height:${height}px`;
  }
}
