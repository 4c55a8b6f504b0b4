// The command line loses no file of the user's, and leaves no process behind.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { chmodSync, existsSync, linkSync, lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { setTimeout as pause } from "node:timers/promises";
import { BIN, lacking, scratch } from "../compilers.js";
import { rootward } from "../programs/running.js";
import { describe, test } from "../suite.js";

const draw = (output) => rootward(["render", "--example=chain", "-o", output]);

async function until(holds) {
  while (!holds()) await pause(50);
}

describe("the user's files", { concurrency: 2, skip: process.platform === "win32" && "it needs POSIX" }, () => {
  test("an input is not written over, under any of its names", { skip: lacking("python") }, async (context) => {
    const file = scratch(context);
    const [program, input] = [file("a.py", "print(input())"), file("in.json", "union a b")];
    symlinkSync(input, file("soft.json"));
    linkSync(input, file("hard.svg"));
    for (const command of [
      ["run", program, input, "-o", input],
      ["run", program, input, "-o", file("soft.json")],
      ["render", input, "-o", file("hard.svg")],
    ]) {
      const { status, stderr } = await rootward(command);
      assert.deepEqual([status > 0, /is also an input/.test(stderr)], [true, true]);
    }
    const redirected = spawnSync("sh", [
      "-c",
      '"$0" "$1" run "$2" -o "$3" <"$3"',
      process.execPath,
      BIN,
      program,
      input,
    ]);
    assert.deepEqual([redirected.status, readFileSync(input, "utf8")], [2, "union a b"]);
  });

  test("-o keeps a private file private, a link a link, and a pipe a pipe", async (context) => {
    const file = scratch(context);
    chmodSync(file("private.svg", "old"), 0o600);
    symlinkSync(file("private.svg"), file("link.svg"));
    execFileSync("mkfifo", [file("pipe.svg")]);
    const [piped] = await Promise.all([
      readFile(file("pipe.svg"), "utf8"),
      draw(file("pipe.svg")),
      draw(file("link.svg")),
    ]);
    assert.match(piped, /^<svg/);
    assert.equal(readFileSync(file("private.svg"), "utf8"), piped);
    const [own, link, pipe] = ["private", "link", "pipe"].map((name) => lstatSync(file(`${name}.svg`)));
    assert.deepEqual([own.mode & 0o777, link.isSymbolicLink(), pipe.isFIFO()], [0o600, true, true]);
    assert.equal(readdirSync(file("")).length, 3);
  });

  test("a killed run takes its program with it", { skip: lacking("cpp"), timeout: 120_000 }, async (context) => {
    const file = scratch(context);
    const source = `#include <cstdio>\n#include <unistd.h>\nint main() { FILE* f = fopen("${file("pid")}", "w"); fprintf(f, "%d", getpid()); fclose(f); for (;;) pause(); }`;
    const env = { ...process.env, TMPDIR: file("") };
    const command = spawn(process.execPath, [BIN, "run", file("a.cpp", source), "--timeout=1000"], {
      env,
      stdio: "ignore",
    });
    await until(() => existsSync(file("pid")) && readFileSync(file("pid"), "utf8"));
    const isAlive = () =>
      /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", readFileSync(file("pid"), "utf8")]).stdout);
    assert.ok(isAlive());
    command.kill("SIGKILL");
    await until(() => !isAlive());
  });
});
