// {"format": "galaxy", "inputs": ["6\nM 5 4\nM 1 2\nC 2 1\nC 4 5\nM 5 3\nC 2 5\n", "7\nM 1 3\nM 2 5\nM 2 1\nM 4 1\nC 5 4\nC 5 2\nC 1 5\n"], "arrays": ["ahead", "len"]}
#include <bits/stdc++.h>
using namespace std;
const int M = 30000;
int head[M + 1], ahead[M + 1], len[M + 1];

int find(int n) {
    if (head[n] == n) return n;
    int top = find(head[n]);
    ahead[n] += ahead[head[n]];
    return head[n] = top;
}

int main() {
    ios::sync_with_stdio(false);
    iota(head, head + M + 1, 0);
    fill(len, len + M + 1, 1);
    int T;
    cin >> T;
    while (T--) {
        char op;
        int i, j;
        cin >> op >> i >> j;
        int p = find(i), q = find(j);
        if (op == 'M') {
            if (p == q) continue;
            ahead[p] = len[q];  // bug: ahead[p] = len[j];
            head[p] = q;
            len[q] += len[p];
        } else if (p != q) {
            cout << -1 << '\n';
        } else {
            cout << max(0, abs(ahead[i] - ahead[j]) - 1) << '\n';
        }
    }
    return 0;
}
