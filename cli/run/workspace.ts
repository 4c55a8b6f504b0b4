import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** A temporary folder, which is removed even if the command is interrupted. */
export class Workspace {
  readonly folder = mkdtempSync(join(tmpdir(), "rootward-"));

  readonly #leave = (signal: NodeJS.Signals): void => {
    this.remove();
    process.kill(process.pid, signal);
  };

  constructor() {
    for (const signal of SIGNALS) process.on(signal, this.#leave);
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  read(name: string): Uint8Array {
    return readFileSync(this.path(name));
  }

  readText(name: string): string {
    return readFileSync(this.path(name), "utf8");
  }

  write(files: Record<string, string | Uint8Array>): void {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), content);
    }
  }

  remove(): void {
    for (const signal of SIGNALS) process.off(signal, this.#leave);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
