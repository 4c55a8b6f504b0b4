// problem: go; forest: up; sets: [[1,7],[2,4,6]]; verdict: right
#include <cstdio>
#include <map>
using namespace std;
const int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
struct Stone {
    int up, air, x, y;
} s[10005];
int total[2];
map<pair<int, int>, int> board;
int find(int x) { return s[x].up == x ? x : find(s[x].up); }
int near(int i, int d) {
    auto it = board.find({s[i].x + dx[d], s[i].y + dy[d]});
    return it == board.end() ? 0 : it->second;
}
void lift(int i) {
    board.erase({s[i].x, s[i].y});
    total[i & 1]--;
    for (int d = 0, t; d < 4; d++)
        if ((t = near(i, d))) (t ^ i) & 1 ? void(s[find(t)].air++) : lift(t);
}
int main() {
    int cases, n, x, y;
    for (scanf("%d", &cases); cases-- && scanf("%d", &n);) {
        board.clear();
        total[0] = total[1] = 0;
        for (int i = 1; i <= n && scanf("%d%d", &x, &y); i++) {
            s[i] = {i, 0, x, y};
            board[{x, y}] = i, total[i & 1]++;
            for (int d = 0; d < 4; d++) {
                int t = near(i, d);
                if (t) s[find(t)].air--;
                else s[find(i)].air += x + dx[d] > 0 && y + dy[d] > 0;
                if (!t || (t ^ i) & 1 || find(t) == find(i)) continue;
                s[find(i)].air += s[find(t)].air;
                s[t].up = find(i); // splits-set
            }
            for (int d = 0, t; d < 4; d++)
                if ((t = near(i, d)) && (t ^ i) & 1 && !s[find(t)].air) lift(t);
            if (!s[find(i)].air) lift(i);
        }
        printf("%d %d\n", total[1], total[0]);
    }
}
