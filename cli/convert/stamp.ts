// `convert` may write over a picture only if it has made it. So each gets a comment with a hash of the rest, which no
// file of the author's has, and which stops matching once they edit the picture.

import { createHash } from "node:crypto";
import { lstatSync, readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import type { PictureType } from "../pictures.js";

function pngChunk(text: string): Buffer {
  const chunk = Buffer.from(`....tEXtComment\0${text}....`, "latin1");
  chunk.writeUInt32BE(chunk.length - 12);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** Each type's comment, and the length of the ending that it stands before. */
const COMMENTS: Record<PictureType, { of(text: string): Buffer; ending: number }> = {
  svg: { of: (text) => Buffer.from(`<!--${text}-->`), ending: 0 },
  png: { of: pngChunk, ending: 12 },
  gif: { of: (text) => Buffer.from([0x21, 0xfe, text.length, ...Buffer.from(text), 0]), ending: 1 },
};

const commentFor = (type: PictureType, picture: Buffer): Buffer =>
  COMMENTS[type].of(`rootward convert ${createHash("sha256").update(picture).digest("hex").slice(0, 16)}`);

export function stamped(type: PictureType, content: string | Uint8Array): Buffer {
  const picture = Buffer.from(content);
  const at = picture.length - COMMENTS[type].ending;
  return Buffer.concat([picture.subarray(0, at), commentFor(type, picture), picture.subarray(at)]);
}

/** Whether there is no such file, or only a picture that `convert` has made and nobody has changed. */
export function mayReplace(path: string, type: PictureType): boolean {
  const status = lstatSync(path, { throwIfNoEntry: false });
  if (!status?.isFile()) return !status;
  const file = readFileSync(path);
  const end = file.length - COMMENTS[type].ending;
  const start = end - commentFor(type, Buffer.alloc(0)).length;
  return start > 0 && stamped(type, Buffer.concat([file.subarray(0, start), file.subarray(end)])).equals(file);
}
