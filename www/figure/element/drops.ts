import type { Context } from "../panels/context.js";

/** An editable figure opens a file that is dropped on it. */
export function handleDrops(host: Context["host"]): void {
  const takesFiles = (event: DragEvent): boolean =>
    host.hasAttribute("editable") && Boolean(event.dataTransfer?.types.includes("Files"));
  host.addEventListener("dragover", (event) => takesFiles(event) && event.preventDefault());
  host.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || !takesFiles(event)) return;
    event.preventDefault();
    host.setAttribute("editing", "");
    host.open(file);
  });
}
