// A program that we start must end when we do, however we end. No handler runs on SIGKILL, so another process sees to it.

import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";

/** Windows has none, and ends a process's children with it. */
export const hasGroups = process.platform !== "win32";

/** Each line lists the groups that are running. The input ends only when we do. */
const GUARD = "while read -r line; do groups=$line; done; for group in $groups; do kill -s KILL -- -$group; done";

const running = new Set<number>();
let guard: ChildProcess | undefined;

function tellGuard(): void {
  if (!guard) {
    guard = spawn("/bin/sh", ["-c", GUARD], { detached: true, stdio: ["pipe", "ignore", "ignore"] });
    guard.on("error", () => undefined).unref();
    (guard.stdin as Socket).on("error", () => undefined).unref();
  }
  guard.stdin?.write(`${[...running].join(" ")}\n`);
}

/** For a child that leads a group of its own. */
export function guardGroup({ pid }: ChildProcess): void {
  if (pid === undefined || !hasGroups) return;
  running.add(pid);
  tellGuard();
}

/** Ends a program and whatever it has started. */
export function killGroup({ pid, exitCode, signalCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (running.delete(pid)) {
    try {
      process.kill(-pid, "SIGKILL");
    } catch {
      // They have all ended already.
    }
    tellGuard();
    // Windows may already have given the id of a program that has ended to another.
  } else if (!hasGroups && exitCode === null && signalCode === null) {
    spawn("taskkill", ["/pid", `${pid}`, "/t", "/f"], { stdio: "ignore" });
  }
}
