declare module "gifenc" {
  type Pixels = Uint8Array | Uint8ClampedArray;
  export function quantize(rgba: Pixels, colors: number): number[][];
  export function applyPalette(rgba: Pixels, palette: number[][]): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}
