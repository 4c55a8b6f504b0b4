// What contestants write because GCC on 64-bit Linux takes it. Each prints in the page what it prints under g++.

const whole = (body, before = "") =>
  `#include <bits/stdc++.h>\nusing namespace std;\n${before}\nint main() {\n${body}\n}\n`;

export const HABITS = {
  "long has 64 bits": {
    input: "5000000000 7 -3000000000",
    source: whole(
      `long a; unsigned long b; long int c; scanf("%ld%lu", &a, &b); cin >> c;
      printf("%ld %lu %ld %zu %ld\\n", a * 3, b << 40, 1L << 40, sizeof(long), LONG_MAX);
      size_t key = a; vector<long> all{a, c, 0x7fffffffffL}; long double half = a / 2.0L;
      cout << key * b << ' ' << max(key, all.size()) << ' ' << labs(c) << ' ' << stol("6000000000") << " long\\n";
      cout << accumulate(all.begin(), all.end(), 0L) << ' ' << __builtin_popcountl(a) << ' ' << numeric_limits<long>::min();
      printf(" %.1Lf %d\\n", half, length(array<int, 3>()));`,
      "template <size_t N> int length(array<int, N>) { return N; }",
    ),
  },
  "printf takes either width": {
    source: whole(`vector<int> v(3); long long big = 7; char text[40];
      printf("%d %d %lld %s|%5.2f|%-4d|%c|%%|%*d|%x\\n", v.size(), big, v.size(), "a", 1.5, 2, 'z', 4, 9, -1);
      sprintf(text, "%03ld", big); std::printf("%s %ld\\n", text, v.end() - v.begin());`),
  },
  "GCC's own helpers, and large arrays": {
    source: whole(
      `big[19999999] = 12; int local[2000000]; local[5] = 18; __int128 wide = (__int128)1 << 100;
      cout << __gcd(big[19999999], local[5]) << __gcd(-4LL, 6LL) * 0 << __lg(9) << (int)(wide >> 98) << grid[4999][4999];`,
      "int big[20000000]; bool grid[5000][5000];",
    ),
  },
  "fields with first values": {
    source: whole(
      "Sets s; s.up[1] = s.find(2); cout << s.up[1] << s.size[2] << s.low << s.high << s.rows[1] << s.steps[1][0];",
      `struct Sets {
        int up[3] = {0, 1, 2}, size[3]{1, 1, 1}, low = 1 << 2, high = max(1, 2), steps[2][2] = {{0, 1}, {1, 0}};
        vector<int> rows = vector<int>(2, 7), more;
        Sets() : low{5}, more{1, 2} {}
        int find(int x, int = 0, int = 1) { return up[x] == x ? x : find(up[x]); }
      };`,
    ),
  },
  "older C++": {
    input: "word\nthe rest\n3",
    flags: ["-std=gnu++11"],
    source: `#include <cstdio>
#include <cstring>
#include <iostream>
#include <algorithm>
#pragma GCC optimize("O3")
#define int long long
using namespace std;
struct Edge { int w; bool operator<(const Edge& o) { return w < o.w; } } e[3] = {{3}, {1}, {2}};
int size[5], data, y1, next_, array;
char s[20], line[40];
int touch(int x) { size[x]++; }
main() {
  cin >> s + 1; getchar(); gets(line);
  register int n; scanf("%lld", &y1); n = y1;
  int counts[n + 1] = {0}; counts[2]++;
  pair<signed, signed> p{n, n}; signed narrow[] = {n};
  sort(e, e + 3); random_shuffle(size, size + 5); data = 4;
  cout << s + 1 << line << e[0].w << e[2].w << counts[1] << counts[2] << data << narrow[0] << endl;
  return 0;
}
`,
  },
  "a union with no return, files, and a clock": {
    input: "1 2",
    source: whole(
      `freopen("a.in", "r", stdin); ios::sync_with_stdio(false); cin.tie(0);
      int a, b; cin >> a >> b; join(a, b); srand(time(0));
      cout << up[1] << (clock() >= 0) << (fopen("none.txt", "r") == 0) << endl;`,
      "int up[3];\nint join(int a, int b) { up[a] = b; }",
    ).replace('freopen("a.in", "r", stdin);', '\nfreopen("a.in", "r", stdin);\n'),
  },
};

/** What the page cannot do, with the ending that says so. */
export const LIMITS = [
  [
    "compiler-limit",
    4,
    whole("try { throw 1; } catch (int) { cout << 1; }").replace("\n\nint main() {\n", "\n\nint main() {"),
  ],
  ["compiler-limit", 1, "#include <ext/pb_ds/assoc_container.hpp>\nint main() {}\n"],
  ["compiler-limit", 5, whole("bitset<9> b; cout << b._Find_first();")],
  ["compiler-limit", 3, whole("", "void f(long) {} void f(long long) {}")],
  [
    "stack-limit",
    3,
    whole("cout << deep(1000000);", "int a[9]; int deep(int n) { return n ? a[deep(n - 1) % 9]++ : 0; }"),
  ],
  ["memory-limit", undefined, whole("vector<char> all(1500000000, 1); cin >> all[5]; cout << all[all[5]];")],
  // The compiler lays a global array out in its own memory.
  ["compiler-limit", undefined, whole("cin >> a[5][5]; cout << a[5][5];", "char a[40000][40000];")],
  [
    "output-limit",
    undefined,
    whole('for (;;) puts("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24");'),
  ],
];
