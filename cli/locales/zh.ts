import type { cli as english } from "./en.js";

export const cli: typeof english = {
  lang: "zh",
  help: (formats, mistakes) => `Rootward：在真实题目上看清并查集。

用法：
  rootward solve [文件] [选项]   输出评测答案；不给文件则读标准输入
  rootward trace [文件] [选项]   输出每次操作之后的父节点数组
  rootward program --format F [--code C] [选项]
                                 输出可以提交的完整程序
  rootward run 程序.py|cpp [输入] [--forest 名称] [--format F] [--timeout 秒] [--json] [-o 输出.json|html]
                                 运行你的程序，画出它的森林，指出拆开集合的那一行；
                                 --case K 选择示例，--method 名称 选择 Solution 的方法
  rootward check [文件] [--format F] [--runs N] [--seed S] [--timeout 秒] [--max-nodes N] [--json] -- 命令…
                                 用大量输入运行你的程序（对拍），找出错误
  rootward check 文件 (--output 文件 | --trace 文件) [--json]
                                 检查程序已经输出的答案或父节点数组
  rootward render [文件] -o 输出.svg|png|gif|html [--animate | --strip] [--plain] [--width W] [--属性 值]…
                                 导出图片，可以使用标签的各个属性
  rootward convert 页面 -o 输出 [--pictures svg|png] [--base 图片目录的网址]
                                 把 Markdown 或 HTML 文章里的图全部转成图片
  rootward serve [--port P]      在本机启动演示页面

选项：
  --format F     省略时自动识别：${formats}
  --case K       只算第 K 组数据或第 K 局，从 1 开始
  --link L       rank（默认）、size、naive、quick-find
  --tie T        first（默认）、second
  --compress C   full（默认）、halving、splitting、none
  --book B       clrs、sedgewick、cs61b、oi：采用该教材的名称、根的写法和默认策略
  --mistake M    带上其中一种错误：${mistakes}
  --code C       python（默认）、cpp、java（仅限普通集合）

  --lang L       en、zh；省略时跟随 LANG
  -h, --help     -v, --version

退出码：0 成功，1 输入有误、超过上限或无法输出，2 用法有误。
check 和 run 的退出码：1 答案错误、崩溃或超时，2 无法运行，其余为 0。`,
  seeHelp: "请参阅“rootward --help”。",
  badCommand: (found, commands) => `应为 ${commands.join("、")} 之一，却是“${found}”。`,
  badArgument: (found) => `这里不应有“${found}”。`,
  needsValue: (flag) => `${flag} 需要一个值。`,
  unreadable: (reason) => `无法读取文件：${reason}。`,
  unwritable: (reason) => `无法写入输出：${reason}。`,
  sameFile: (path) => `${path} 也是输入文件，写入会丢掉它。请给输出另取一个文件名。`,
  reasons: {
    ENOENT: "文件不存在",
    EISDIR: "这是一个文件夹",
    ENOTDIR: "路径中有一段不是文件夹",
    EACCES: "没有权限",
    ENOSPC: "磁盘已满",
  },
  useFormat: (format) => `例如：--format ${format}`,
  check: {
    usage:
      'check 需要在 -- 之后给出命令，或者给出输入文件以及 --output 与 --trace 之一。在 PowerShell 里请写成带引号的 "--"。',
    stages: {
      guessing: "正在判断程序读的是哪种格式…",
      shrinking: "出错了。正在缩小输入…",
      confirming: "正在对照已知的错误…",
    },
    trying: (format, runs) => `正在尝试 ${runs} 组 ${format} 输入…`,
    cannotStart: (command, reason) => `无法启动“${command}”：${reason}。`,
    refusals: {
      "unknown-format":
        "从程序的输出看不出它解的是哪道题。请给出一个输入文件，或者指明格式，例如 --format luogu。--help 列出了所有格式。",
      "no-judge": "无法生成这种格式的输入，请给出一个文件。",
    },
    noArrays: (nodes) => `没有哪一行是至少 ${nodes} 格的数组。`,
    answersOnly: "这种格式的程序给节点编号的方式太多，请改用 --output。",
    agrees: (runs, format) => `程序在全部 ${runs} 组输入（${format}）上都正确。`,
    arraysAgree: (arrays) => `${arrays} 个数组表示的集合都正确。`,
    differs: (line, move) => `输出的第 ${line} 行有误，它来自第 ${move} 次操作。`,
    arrayDiffers: (move, what) => `程序在第 ${move} 次操作出错：${what}`,
    otherQuestion: (format, runs, expected, got) =>
      `程序回答的似乎不是 ${format} 的问题，所以不作判断。${runs > 1 ? "它几乎在每组输入上都不同，在最小的一组上也" : "它"}把“${expected}”输出成了“${got}”。`,
    fileOnly: "无法按这个文件的排版生成别的输入。",
    scale: (nodes) => `输入沿用了文件的排版，节点不超过 ${nodes} 个；--max-nodes 可以放宽。`,
    connectedOnly: "程序对不连通的图没有专门的输出，所以只试了连通图。有的评测会给出不连通的图，并要求输出 orz 或 -1。",
    tooDeep: "它只在很长的链上出错，说明递归太深。请把查找写成循环，或者按大小、按秩合并。",
    crashed: (status, isExplained) =>
      typeof status === "number"
        ? `程序的退出码是 ${status}。`
        : `程序崩溃了（${status}）。${status === "SIGSEGV" && !isExplained ? "请检查数组是否越界，或者查找是否永远到不了根。" : ""}`,
    cutShort: "缩小输入用时太久，已经停止，可能还有更小的输入会出错。",
    endings: { "timed-out": "程序超时了。", endless: "程序不停地输出。" },
    shrunk: (from, to) => `输入已从 ${from} 次操作缩小到 ${to} 次。`,
    input: "输入：",
    expected: "应为：",
    got: "实际：",
    nothing: "（没有输出）",
    errors: "标准错误的结尾：",
    likely: (runs, isSlow) =>
      isSlow ? "可能的原因（它们在这组输入上同样慢）：" : `可能的原因（在试过的 ${runs} 组输入上表现完全相同）：`,
    unnamed: "没有哪种已知的错误与此完全相同。",
    open: "在演示页中查看：",
    drop: (file) => `完整的输入在 ${file}，把它拖到演示页上即可：`,
  },
  run: {
    usage: "run 需要一个以 .py 或 .cpp 结尾的程序。",
    needsExample: "Solution 类不读评测输入。请给出含有示例的文件。",
    tracerFailed: (errors) => `Rootward 的跟踪器出错了，这不是你的程序的问题。它需要 Python 3.9 或更高版本。${errors}`,
    noCppOnWindows: "这条命令不能在 Windows 上跟踪 C++，但演示页面可以。请启动“rootward serve”，再把程序粘贴到页面上。",
    unjudged: (offers) =>
      `答案没有评判。请在输入里用“输出：”给出正确答案，或用 --format 指定题目。${offers.length ? `这份输入符合 ${offers.join("、")}。` : ""}`,
    noCompiler: (names, reason) =>
      `无法启动${names.map((name) => `“${name}”`).join("或")}：${reason}。请安装 C++ 编译器，或在 CXX 里指定一个。`,
    notCompiled: (path) => `${path} 编译失败。`,
    cannotTrace: (error) => `加上 Rootward 的跟踪器之后，编译器报错：${error}`,
    noSuch: (flag, name, found) => `${flag} 不能是“${name}”。这次运行里有：${found.join("、") || "无"}。`,
    printed: "程序输出：",
    returned: (method) => `${method} 返回：`,
    drawn: (name, line, others) =>
      `森林是第 ${line} 行的 ${name}。${others.length ? `--forest 还可以是 ${others.join("、")}。` : ""}`,
    arrays: (names) => `程序还随它维护了 ${names.join("、")}。`,
    saved: (file) =>
      `运行记录在 ${file}。${/json$/i.test(file) ? "可以拖到演示页面（rootward serve）上，或放进标签。" : "请用浏览器打开。"}`,
    tooLong: "要查看这次运行，请加上 -o run.html，再用浏览器打开那个文件。",
  },
  render: {
    badType: (types) => `输出文件名必须以 ${types} 之一结尾。`,
    oneKind: "--animate 与 --strip 只能选一个。",
    badKind: (flag, type) => `${flag} 不能写成 ${type}。`,
    noRasterizer: "导出 PNG 和 GIF 需要可选依赖 @resvg/resvg-js。请安装它，或改为导出 SVG。",
    noFont: "没有安装任何字体，图片里将没有文字。请安装一种字体，或改为导出 SVG。",
  },
  convert: {
    usage: "convert 需要一个 Markdown 或 HTML 文件。",
    notUtf8: "这个页面不是 UTF-8 编码。请另存为 UTF-8 后再转换。",
    noFigures: "页面里没有 union-find 标签或代码块，已原样复制。",
    unclosed: "这个标签没有闭合，请以 </union-find> 结尾。",
    unknown: (name) => `没有“${name}”这个属性，已忽略。带空格的值需要加引号。`,
    hiddenSettings: "多数网站会丢掉代码块名称后面的内容，页面上的图将没有这些设置。请把它们写在块内第一行的“@”之后。",
    badLink: (address, reason) => `指向 #${address} 的链接不会生效。${reason}`,
    noSuchFigure: (id) => `没有 id 为“${id}”的图。`,
    notRelative: (src) => `不会下载“${src}”。请把 src 写成从页面到该文件的相对路径。`,
    inInput: (line, column, message) => `这张图的输入，第 ${line} 行第 ${column} 列：${message}`,
  },
  warning: "警告",
  noJava: "只有普通集合有 Java 版本，所以这里是 Python。",
  serving: (address) => `Rootward 已启动：${address} （按 Ctrl-C 停止）`,
  noClang: (version, reason) =>
    `要在页面里运行 C++，请用“npm install @yowasp/clang@${version}”安装编译器，再按一次“运行”。（${reason}）`,
  cannotServe: (port, reason) => `无法使用端口 ${port}（${reason}），请用 --port 另选一个。`,
};
