import { truncateSync } from "node:fs";
import { EMPTY_LOG } from "../../tracers/cpp/files.js";
import { CppRunner, type Executable, type Execution } from "../../tracers/cpp/runner.js";
import { MOST_OUTPUT } from "../../tracers/runner.js";
import { CannotRun, complain } from "../output.js";
import { runOnce } from "../program-runner.js";
import { CppBuild } from "./cpp-build.js";
import type { Setting, Toolchain } from "./toolchain.js";

/** The tracer's frames are larger than the program's, so it asks for 1 GiB of stack, or for the most that macOS gives. */
const LARGE_STACK = "{ ulimit -s 1048576 || ulimit -s 65520; } 2>/dev/null;";
/** No core file is left, and no file grows past about 256 MB. */
const LIMITS = "ulimit -c 0; ulimit -f 524288;";

async function execute(
  { workspace, seconds }: Setting,
  program: string,
  input: string,
  limits = "",
): Promise<Execution> {
  workspace.write({ input, returned: "" });
  const script = `${LIMITS}${limits} exec "$0" <"$ROOTWARD_FOLDER/input"`;
  const options = { env: { ROOTWARD_FOLDER: workspace.folder }, mostOutput: MOST_OUTPUT };
  const outcome = await runOnce(["sh", "-c", script, program], "", seconds, options);
  const ending = outcome.ending === "endless" || outcome.status === "SIGXFSZ" ? "output-limit" : outcome.ending;
  return { ...outcome, ending, returned: workspace.readText("returned") };
}

function executableOf(setting: Setting, build: CppBuild): Executable {
  const { workspace, words } = setting;
  return {
    plain: async (input) => execute(setting, await build.plain(), input),
    async traced(input) {
      const { sites, errors } = await build.traced();
      if (errors) {
        await build.plain();
        complain(`rootward: ${words.run.cannotTrace(errors.split("\n").find((line) => line.includes("error")) ?? "")}`);
        return undefined;
      }
      workspace.write({ events: EMPTY_LOG.start, tables: "" });
      truncateSync(workspace.path("events"), EMPTY_LOG.size);
      const execution = await execute(setting, workspace.path("traced"), input, LARGE_STACK);
      return { ...execution, sites, events: workspace.read("events"), tables: workspace.readText("tables") };
    },
  };
}

export function cppToolchain(setting: Setting): Toolchain {
  if (process.platform === "win32") throw new CannotRun(setting.words.run.noCppOnWindows);
  let build: CppBuild | undefined;
  const built = (method?: string): CppBuild => {
    build ??= new CppBuild(setting, setting.source, method);
    return build;
  };
  const runner = new CppRunner((_, method) => executableOf(setting, built(method)), setting.words.lang);
  return {
    trace: (job) => runner.trace(job),
    plain: (job) => runner.plain(job),
    command: async () => [await built().plain()],
  };
}
