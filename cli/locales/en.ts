import { count } from "../../www/figure/support/grammar.js";
import type { Language } from "../../www/figure/support/language.js";

export const cli = {
  lang: "en" as Language,
  help: (formats: string, mistakes: string) => `Rootward: see union-find at work on real problems.

Usage:
  rootward solve [FILE] [options]   print the judge's answer; reads standard input without a file
  rootward trace [FILE] [options]   print the parent array after each move
  rootward program --format F [--code C] [options]
                                    print a whole program for that judge
  rootward run PROGRAM.py|cpp [INPUT] [--forest NAME] [--format F] [--timeout SECONDS] [--json] [-o OUT.json|html]
                                    run your program, draw its forest, and point at the line that breaks a set;
                                    --case K picks an example, and --method NAME a method of Solution
  rootward check [FILE] [--format F] [--runs N] [--seed S] [--timeout SECONDS] [--max-nodes N] [--json] -- COMMAND…
                                    run your program on many inputs, and find its bug
  rootward check FILE (--output FILE | --trace FILE) [--json]
                                    check what it has printed: its answer, or its parent arrays
  rootward render [FILE] -o OUT.svg|png|gif|html [--animate | --strip] [--plain] [--width W] [--ATTRIBUTE VALUE]…
                                    draw a figure, which takes the attributes of the tag
  rootward convert PAGE -o OUT [--pictures svg|png] [--base URL]
                                    turn the figures of a Markdown or HTML post into pictures
  rootward serve [--port P]         serve the playground on this computer

Options:
  --format F     detected when left out: ${formats}
  --case K       only the Kth case or game, from 1
  --link L       rank (default), size, naive, quick-find
  --tie T        first (default), second
  --compress C   full (default), halving, splitting, none
  --book B       clrs, sedgewick, cs61b, oi: that book's names, roots and default strategy
  --mistake M    play with one of: ${mistakes}
  --code C       python (default), cpp, java (plain sets only)

  --lang L       en, zh; follows LANG when left out
  -h, --help     -v, --version

Exits with 0, with 1 on bad input, a limit or failed output, or with 2 on bad usage.
check and run exit with 1 on a wrong answer, a crash or a time-out, with 2 if they cannot run, and else with 0.`,
  seeHelp: "Try “rootward --help”.",
  badCommand: (found: string, commands: string[]) => `Expected one of ${commands.join(", ")}, but found “${found}”.`,
  badArgument: (found: string) => `“${found}” does not belong here.`,
  needsValue: (flag: string) => `${flag} needs a value.`,
  unreadable: (reason: string) => `Cannot read the file: ${reason}.`,
  unwritable: (reason: string) => `Cannot write the output: ${reason}.`,
  sameFile: (path: string) => `${path} is also an input, and would be lost. Name another file for the output.`,
  reasons: {
    ENOENT: "there is no such file",
    EISDIR: "it is a folder",
    ENOTDIR: "part of its path is not a folder",
    EACCES: "permission is denied",
    ENOSPC: "the disk is full",
  },
  useFormat: (format: string) => `For example: --format ${format}`,
  check: {
    usage:
      'check needs a command after --, or else a file and either --output or --trace. In PowerShell, write "--" in quotes.',
    stages: {
      guessing: "Finding out which format it reads…",
      shrinking: "It failed. Shrinking the input…",
      confirming: "Trying the known mistakes against it…",
    },
    trying: (format: string, runs: number) => `Trying ${runs} inputs of ${format}…`,
    cannotStart: (command: string, reason: string) => `Cannot start “${command}”: ${reason}.`,
    refusals: {
      "unknown-format":
        "The program's answers do not show which problem it solves. Give an input file, or name its format, as in --format luogu. --help lists them.",
      "no-judge": "No inputs can be made in this format. Give a file of it.",
    },
    noArrays: (nodes: number) => `No line of the trace is an array of ${count(nodes, "cell")} or more.`,
    answersOnly: "Programs for this format number their nodes in too many ways. Use --output.",
    agrees: (runs: number, format: string) =>
      `The program is right on ${runs > 1 ? `all ${runs} inputs` : "this input"} (${format}).`,
    arraysAgree: (arrays: number) => `The sets are right in ${count(arrays, "array")}.`,
    differs: (line: number, move: number) =>
      `Wrong answer at line ${line} of the output, which goes back to move ${move}.`,
    arrayDiffers: (move: number, what: string) => `The program goes wrong at move ${move}: ${what}`,
    otherQuestion: (format: string, runs: number, expected: string, got: string) =>
      `The program seems to answer another question than ${format} does, so it is not judged. ${runs > 1 ? "It differs on nearly every input, down to the smallest, where it" : "It"} prints “${got}” for “${expected}”.`,
    fileOnly: "No other inputs could be written in the layout of this file.",
    scale: (nodes: number) =>
      `They kept to the file's layout, and to ${count(nodes, "node")}; --max-nodes allows more.`,
    connectedOnly:
      "Every graph was connected, because it has no word for one that is not. Some judges give such graphs, and want orz or -1.",
    tooDeep:
      "It fails only on a long chain, so its recursion is too deep. Write find as a loop, or link by size or by rank.",
    crashed: (status: string | number, isExplained: boolean): string =>
      typeof status === "number"
        ? `The program exited with the code ${status}.`
        : `The program crashed (${status}).${status === "SIGSEGV" && !isExplained ? " Look for an index outside an array, or a find that never reaches a root." : ""}`,
    cutShort: "Shrinking took too long and was stopped, so a smaller input may fail too.",
    endings: {
      "timed-out": "The program ran out of time.",
      endless: "The program printed without end.",
    },
    shrunk: (from: number, to: number) => `The input is shrunk from ${count(from, "move")} to ${to}.`,
    input: "Input:",
    expected: "Expected:",
    got: "Got:",
    nothing: "(nothing)",
    errors: "Its standard error ends:",
    likely: (runs: number, isSlow: boolean) =>
      isSlow
        ? "Likely, since each would be as slow on this input:"
        : `Likely, since it does exactly this on ${runs > 1 ? `all ${runs} inputs tried` : "the one input tried"}:`,
    unnamed: "No known mistake does exactly this.",
    open: "See it in the playground:",
    drop: (file: string) => `The whole input is in ${file}. Drop it on the playground:`,
  },
  run: {
    usage: "run needs a program whose name ends in .py or .cpp.",
    needsExample: "A Solution class does not read a judge's input. Give a file with its example.",
    tracerFailed: (errors: string) =>
      `Rootward's tracer failed, which is no fault of your program. It needs Python 3.9 or later. ${errors}`,
    noCppOnWindows:
      "This command cannot trace C++ on Windows, but the playground can. Start “rootward serve”, and paste your program there.",
    unjudged: (offers: string[]) =>
      `The answer is not judged. Put the right one after “Output:” in the input, or name the problem with --format.${offers.length ? ` The input fits ${offers.join(" and ")}.` : ""}`,
    noCompiler: (names: string[], reason: string) =>
      `Cannot start ${names.map((name) => `“${name}”`).join(" or ")}: ${reason}. Install a C++ compiler, or name one in CXX.`,
    notCompiled: (path: string) => `${path} does not compile.`,
    cannotTrace: (error: string) => `With Rootward's tracer added, the compiler says: ${error}`,
    noSuch: (flag: string, name: string, found: string[]) =>
      `${flag} cannot be “${name}”. This run has ${found.join(", ") || "none"}.`,
    printed: "It printed:",
    returned: (method: string) => `${method} returned:`,
    drawn: (name: string, line: number, others: string[]) =>
      `The forest is ${name}, from line ${line}.${others.length ? ` --forest can also be ${others.join(", ")}.` : ""}`,
    arrays: (names: string[]) => `Beside it, the program keeps ${names.join(", ")}.`,
    saved: (file: string) =>
      `The run is in ${file}. ${/json$/i.test(file) ? "Drop it on the playground (rootward serve), or give it to a tag." : "Open it in a browser."}`,
    tooLong: "To see the run, add -o run.html and open that file in a browser.",
  },
  render: {
    badType: (types: string) => `The output's name must end in one of ${types}.`,
    oneKind: "Choose either --animate or --strip.",
    badKind: (flag: string, type: string) => `${flag} cannot be written as ${type}.`,
    noRasterizer: "PNG and GIF need the optional package @resvg/resvg-js. Install it, or write an SVG.",
    noFont: "No font is installed, so the picture would have no text. Install one, or write an SVG.",
  },
  convert: {
    usage: "convert needs a Markdown or HTML file.",
    notUtf8: "The page is not in UTF-8. Save it as UTF-8, and convert it again.",
    noFigures: "The page has no union-find tag or fence, so it is copied as it is.",
    unclosed: "This tag is never closed. End it with </union-find>.",
    unknown: (name: string) => `“${name}” is no attribute, and is left out. A value with a space in it needs quotes.`,
    hiddenSettings:
      "Most sites drop what follows a fence's name, so a live figure would lack these settings. Put them on the block's first line, after “@”.",
    badLink: (address: string, reason: string) => `The link to #${address} would not work. ${reason}`,
    noSuchFigure: (id: string) => `No figure has the id “${id}”.`,
    notRelative: (src: string) => `“${src}” is not fetched. Give src as a path from the page to the file.`,
    inInput: (line: number, column: number, message: string) =>
      `In this figure's input, at line ${line}, column ${column}: ${message}`,
  },
  warning: "warning",
  noJava: "Only plain sets are in Java, so this is Python.",
  serving: (address: string) => `Rootward is at ${address} (Ctrl-C stops it)`,
  noClang: (version: string, reason: string) =>
    `To run C++ in the page, add the compiler with “npm install @yowasp/clang@${version}”, and press Run again. (${reason})`,
  cannotServe: (port: number, reason: string) =>
    `Cannot serve on port ${port} (${reason}). Choose another with --port.`,
};
