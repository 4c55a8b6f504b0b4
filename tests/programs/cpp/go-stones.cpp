// problem: go; forest: fa; sets: [[1,3,7],[2,4,6]]
#include <cstdio>
#include <map>
#include <vector>
using namespace std;
const int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
int fa[10005], air[10005], X[10005], Y[10005], total[2];
map<pair<int, int>, int> board;
int find(int x) { return fa[x] == x ? x : fa[x] = find(fa[x]); }
int at(int x, int y) { return board.count({x, y}) ? board[{x, y}] : 0; }
void lift(int s) {
    board.erase({X[s], Y[s]});
    total[s & 1]--;
    for (int d = 0; d < 4; d++) {
        int t = at(X[s] + dx[d], Y[s] + dy[d]);
        if (t && (t ^ s) & 1) air[find(t)]++;
        else if (t) lift(t);
    }
}
int main() {
    int cases, n;
    for (scanf("%d", &cases); cases-- && scanf("%d", &n);) {
        board.clear();
        total[0] = total[1] = 0;
        for (int s = 1; s <= n; s++) {
            scanf("%d%d", X + s, Y + s);
            fa[s] = s, air[s] = 0, total[s & 1]++;
            board[{X[s], Y[s]}] = s;
            for (int d = 0; d < 4; d++) {
                int x = X[s] + dx[d], y = Y[s] + dy[d], t = at(x, y);
                if (!t) air[find(s)] += x > 0 && y > 0;
                else {
                    air[find(t)]--;
                    if (!((t ^ s) & 1) && find(t) != find(s)) air[find(s)] += air[find(t)], fa[find(t)] = find(s);
                }
            }
            for (int d = 0; d < 4; d++) {
                int t = at(X[s] + dx[d], Y[s] + dy[d]);
                if (t && (t ^ s) & 1 && !air[find(t)]) lift(t);
            }
            if (!air[find(s)]) lift(s);
        }
        printf("%d %d\n", total[1], total[0]);
    }
}
