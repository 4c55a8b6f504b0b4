import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { BIN, scratch } from "../compilers.js";
import { markdown } from "../docs.js";
import { test } from "../suite.js";

const TAG = '<union-find input="union a b" panels="forest narration"></union-find>';
const IMAGE = /!\[(?:\\.|[^\]\\])+\]\(out-(\d+)\.svg\)/g;

function convert(context, name, content, flags = [], files = {}) {
  const path = scratch(context);
  const output = path(name.replace(/^\w+/, "out"));
  for (const [file, text] of Object.entries({ [name]: content, ...files })) writeFileSync(path(file), text);
  const run = (...words) =>
    spawnSync(process.execPath, [BIN, ...words], { encoding: "utf8", env: { ...process.env, LC_ALL: "C" } });
  const { status, stderr } = run("convert", path(name), "-o", output, ...flags);
  const read = (file) => readFileSync(path(file), "utf8");
  return { status, stderr, path, read, run, text: existsSync(output) ? readFileSync(output, "utf8") : undefined };
}

test("in Markdown each figure becomes an image, and all else stays byte for byte", (context) => {
  const examples = `\`${TAG}\` and\n\n\`\`\`\`md\n\`\`\`union-find\nunion a b\n\`\`\`\n${TAG}\n\`\`\`\`\n\n    ${TAG}\n\n<!-- ${TAG} -->\n\n<pre>&lt;union-find></pre>\n\n\\<union-find>`;
  const parts = [
    `---\ntitle: "${TAG.replaceAll('"', "'")} 😀"\n---\n# A   *post*\t\n\n${examples}\n\nSome words 😀 `,
    [TAG, "a b"],
    " and more.\n\n",
    ["```union-find\n@ id=g panels=narration\nunion c d\n```", "c d"],
    "\n\n> ",
    ['<union-find\n> panels="narration">\n> union e f\n> </union-find>', "e f"],
    "\n\n1. A list\n\n   ",
    ["~~~ union-find\n   union g h\n   ~~~", "g h"],
    "\n\n",
    ["<UNION-FIND move=1>\n\n```union-find\nunion i <j>\n```\n\n</UNION-FIND>", "i <j>"],
    "\n\n| a |\n|---|\n| ",
    ["<union-find input='union k &quot;l|m'></union-find>", "k l|m"],
    " |\n[a link](#g:end)",
  ];
  for (const [mark, lineBreak] of [
    ["", "\n"],
    ["\ufeff", "\r\n"],
    ["", "\r"],
  ]) {
    const joined = (figure) =>
      mark +
      parts
        .map((part) => (Array.isArray(part) ? figure(part) : part))
        .join("")
        .replaceAll("\n", lineBreak);
    const { status, stderr, text, read } = convert(
      context,
      "post.md",
      joined(([written]) => written),
    );
    assert.deepEqual([status, stderr], [0, ""]);
    assert.equal(
      text.replace(IMAGE, "IMAGE"),
      joined(() => "IMAGE"),
    );
    const alts = [...markdown.render(text).matchAll(/<img src="(out-\d\.svg)" alt="(.*?)"/g)];
    for (const [index, [, names]] of parts.filter(Array.isArray).entries()) {
      assert.equal(alts[index][1], `out-${index + 1}.svg`);
      for (const name of names.split(" "))
        assert.ok(read(alts[index][1]).includes(markdown.utils.escapeHtml(name)), name);
    }
  }
});

test("inside a block of HTML, a Markdown post gets an img", (context) => {
  const { text } = convert(context, "post.md", `<figure>\n${TAG}\n<figcaption>A</figcaption></figure>\n`);
  assert.match(
    text,
    /^<figure>\n<img alt="[^"]+" src="out-1.svg" width="\d+">\n<figcaption>A<\/figcaption><\/figure>\n$/,
  );
});

test("in HTML each tag gains an img, and gets a new one when it is converted again", (context) => {
  const page = `<!DOCTYPE html><html lang=zh-CN><script>"${TAG.replaceAll('"', "'")}"</script><textarea>${TAG}</textarea><P>${TAG}<div lang=en><union-find src="a%20b.sgf"><b slot=above>x</b></union-find></div><union-find example=chain><img src=own.png></union-find>`;
  const { status, text, path, run, read } = convert(context, "post.html", page, [], { "a b.sgf": "(;SZ[9];B[aa])" });
  const images = /<img alt="([^"]+)" src="out-\d.svg" width="\d+">(?=<\/union-find>)/g;
  assert.deepEqual([status, text.replace(images, "")], [0, page]);
  assert.deepEqual(
    [...text.matchAll(images)].map(([, alt]) => /\p{sc=Han}/u.test(alt)),
    [true, false],
  );
  assert.equal(run("convert", path("out.html"), "-o", path("out.html")).status, 0);
  assert.equal(read("out.html"), text);
});

test("alt text is in the post's language", (context) => {
  const isChinese = (post) => /\p{sc=Han}/u.test(/!\[(.*)\]/.exec(convert(context, "post.md", post).text)[1]);
  const posts = [
    `并查集（union-find）能判断两个点是否连通。\n\n\`\`\`cpp\nint find(int x) { return the root of the tree of this node; }\n\`\`\`\n\n${TAG}`,
    `This is the grid game, which is known in China as 格子游戏.\n\n${TAG}`,
    `---\nlang: zh-CN\n---\nDraft.\n\n${TAG}`,
    `这是中文。\n\n\`\`\`union-find\n@ lang=en\nunion a b\n\`\`\``,
  ];
  assert.deepEqual(posts.map(isChinese), [true, false, true, false]);
});

test("a range is an animation, at a pace that fits, and png gives PNG and GIF", (context) => {
  const post = `<union-find input="union a b; find b" from="1" panels="forest"></union-find>\n\n${TAG}`;
  const svg = convert(
    context,
    "post.md",
    `${post}\n\n<union-find example="quadratic" from="0" to="20" panels="narration"></union-find>`,
  );
  assert.deepEqual(
    [1, 2, 3].map((number) => svg.read(`out-${number}.svg`).includes("<animate ")),
    [true, false, true],
  );
  const { text, path } = convert(context, "post.md", post, ["--pictures", "png"]);
  assert.match(text, /\(out-1\.gif\)\n\n!.*\(out-2\.png\)$/);
  assert.equal(`${readFileSync(path("out-1.gif")).subarray(0, 6)}`, "GIF89a");
  assert.equal(PNG.sync.read(readFileSync(path("out-2.png"))).width, 720);
});

test("each bad figure is named with its line, and nothing is written", (context) => {
  const post = [
    TAG,
    '<union-find example="grid" at="capture"></union-find>',
    "```union-find\n3 1\n9 1 D\n```",
    'Words <union-find src="missing.txt"></union-find>',
    '<union-find src="https://example.com/a.sgf"></union-find>',
    '<union-find example="chain" link="tall"></union-find>',
    '<union-find example="chain" />',
  ];
  const { status, stderr, text, path } = convert(context, "post.md", post.join("\n\n"), [], { "out.md": "earlier" });
  assert.deepEqual([status, text, readdirSync(path("")).sort()], [1, "earlier", ["out.md", "post.md"]]);
  const lines = stderr.trim().split("\n");
  const wanted = [
    /:3:1: .*no capture/,
    /:5:1: .*line 2, column 1/,
    /:10:7: missing.txt/,
    /:12:1: .*not fetched/,
    /:14:1: “link”/,
    /:16:1: .*never closed/,
  ];
  assert.equal(lines.length, wanted.length);
  for (const [index, pattern] of wanted.entries()) assert.match(lines[index], pattern);
});

test("a post is not written over, another charset is named, and render points to convert", (context) => {
  const { path, run, read } = convert(context, "post.md", TAG, [], {
    "gbk.md": Buffer.from([0xce, 0xa7, 0xc6, 0xe5]),
    "page.html": `<script>for (;i<n;) B[aa]</script>\n${TAG}`,
  });
  assert.deepEqual([run("convert", path("post.md"), "-o", path("post.md")).status, read("post.md")], [1, TAG]);
  assert.match(run("convert", path("gbk.md"), "-o", path("a.md")).stderr, /not in UTF-8/);
  assert.equal(run("convert", path("post.md"), "-o", path("a.md"), "--pictures", "jpg").status, 2);
  for (const page of ["post.md", "page.html"]) {
    const { status, stderr } = run("render", path(page), "-o", path("a.svg"));
    assert.deepEqual([status, /rootward convert/.test(stderr), existsSync(path("a.svg"))], [1, true, false]);
  }
});

test("a figure in a MkDocs admonition is found, and doubts are warned of", (context) => {
  const post = '!!! note "A"\n    ```union-find\n    @ panels=board forest marks=1\n    3 6; 1 1 D\n    ```\n';
  const { status, stderr, text } = convert(context, "post.md", post);
  assert.deepEqual([status, text.replace(IMAGE, "IMAGE")], [0, '!!! note "A"\n    IMAGE\n']);
  assert.match(stderr, /:2:5: warning: “forest”.*\n.*“marks”.*\n.*The header says 6 moves/);
});

test("figures are found in open notes, tabs, footnotes and braces, and each image is a paragraph", (context) => {
  const fence = (opening, indent = "") => `${opening}\n${indent}union a b\n${indent}\`\`\``;
  for (const [post, converted] of [
    [`???+ note\n    ${fence("```union-find", "    ")}\n`, "???+ note\n    IMAGE\n"],
    [`===+ "A"\n\n    ${TAG}\n\n===! "B"\n\n    ${TAG}\n`, '===+ "A"\n\n    IMAGE\n\n===! "B"\n\n    IMAGE\n'],
    [`A[^1]\n\n[^1]: See:\n\n    ${fence("```union-find", "    ")}\n`, "A[^1]\n\n[^1]: See:\n\n    IMAGE\n"],
    [`[^long]: ${TAG}\n`, "[^long]: IMAGE\n"],
    [`${fence("```{.union-find}")}\n\n${fence("``` { .text .union-find #g }")}`, "IMAGE\n\nIMAGE"],
    [`Words\n${fence("```union-find")}\n---\nMore`, "Words\n\nIMAGE\n\n---\nMore"],
    [`> Words\r\n> ${TAG}\r\n> ===\r\n`, "> Words\r\n> \r\n> IMAGE\r\n>\r\n> ===\r\n"],
    [`- ${fence("```union-find", "  ")}\n  More\n`, "- IMAGE\n\n  More\n"],
    [`${fence("```union-finder")}\n\n${TAG}`, `${fence("```union-finder")}\n\nIMAGE`],
  ]) {
    const { status, stderr, text } = convert(context, "post.md", post);
    assert.deepEqual([status, stderr, text.replace(IMAGE, "IMAGE")], [0, "", converted]);
  }
});

test("settings count on a fence's own line, and on its first without the @", (context) => {
  const input = "union a b; union c d; union a c; find d";
  const pictureOf = (opening) => convert(context, "post.md", `\`\`\`${opening}\n${input}\n\`\`\``);
  const wanted = pictureOf("union-find\n@ at=1").read("out-1.svg");
  assert.notEqual(pictureOf("union-find").read("out-1.svg"), wanted);
  for (const [opening, warning] of [
    ["union-find at=1", /Most sites drop/],
    ["{.union-find at=1}", /^$/],
    ["union-find\nat=1", /^$/],
  ]) {
    const { read, stderr } = pictureOf(opening);
    assert.equal(read("out-1.svg"), wanted, opening);
    assert.match(stderr, warning);
  }
});

test("a link that would not drive its figure is warned of", (context) => {
  const links = ["game:cycle:1,2", "game::3", "fn:1", "top", "gmae:cycle", "game:cylce", "game:capture", "game:end:99"];
  const post = `<union-find id="game" example="first-loop"></union-find>\n\n${links.map((link) => `[x](#${link})`).join("\n")}`;
  const { status, stderr } = convert(context, "post.md", post);
  const wanted = [
    /:7:1: .*No figure has the id “gmae”/,
    /:8:1: .*“cylce”/,
    /:9:1: .*no capture/,
    /:10:1: .*no node “99”/,
  ];
  const lines = stderr.trim().split("\n");
  assert.deepEqual([status, lines.length], [0, wanted.length]);
  for (const [index, pattern] of wanted.entries()) assert.match(lines[index], pattern);
});

test("only a picture that convert has made, and nobody has changed, is written over @sweep", (context) => {
  for (const type of ["svg", "png", "gif"]) {
    const flags = ["--pictures", type === "svg" ? "svg" : "png"];
    const tag = type === "gif" ? TAG.replace(">", " autoplay>") : TAG;
    const { text, path, run, read } = convert(context, "post.md", tag, flags, { [`out-1.${type}`]: "my own" });
    const again = () => run("convert", path("post.md"), "-o", path("out.md"), ...flags) && read("out.md");
    assert.deepEqual([text.endsWith(`(out-1-2.${type})`), again()], [true, text]);
    const edited = readFileSync(path(`out-1-2.${type}`));
    edited[40] ^= 1;
    writeFileSync(path(`out-1-2.${type}`), edited);
    assert.ok(again().endsWith(`(out-1-3.${type})`));
    assert.deepEqual([read(`out-1.${type}`), readFileSync(path(`out-1-2.${type}`))], ["my own", edited]);
  }
});

test("a post of 1.6 MB is converted in a heap of 256 MB @sweep", (context) => {
  const path = scratch(context);
  const post = `${"Some *prose* with a [link](http://a.b) and `code`, as any post has them.\n\n- An item\n- Another\n\n".repeat(17_000)}${TAG}`;
  const command = ["--max-old-space-size=256", BIN, "convert", path("post.md", post), "-o", path("out.md")];
  assert.equal(spawnSync(process.execPath, command).status, 0);
  assert.equal(readFileSync(path("out.md"), "utf8").replace(IMAGE, TAG), post);
});

test("--base gives each picture its address on the web, and the files stay beside the post", (context) => {
  for (const base of ["https://example.com/a (b)", "https://example.com/a (b)/"]) {
    const { text, read } = convert(context, "post.md", `${TAG}\n`, ["--base", base]);
    assert.match(markdown.render(text), /<img src="https:\/\/example\.com\/a%20%28b%29\/out-1\.svg"/);
    assert.match(read("out-1.svg"), /<svg/);
  }
  for (const base of ["pictures/", "javascript:alert(1)", "https://example.com/?a"]) {
    const { status, stderr, text } = convert(context, "post.md", TAG, ["--base", base]);
    assert.deepEqual([status, /--base/.test(stderr), text], [2, true, undefined]);
  }
});
