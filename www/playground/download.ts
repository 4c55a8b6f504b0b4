export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const fileNameOf = (text: string): string =>
  /^\s*\(\s*;/.test(text) ? "game.sgf" : /^\s*\{\s*"/.test(text) ? "run.json" : "input.txt";

export const downloadInput = (text: string): void => download(fileNameOf(text), new Blob([text]));
