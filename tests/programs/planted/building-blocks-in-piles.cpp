// {"inputs": ["8\nM 1 6\nC 1\nM 2 6\nC 2\nM 3 4\nM 4 1\nC 3\nC 5\n"], "arrays": ["under"]}
#include <cstdio>
#include <cstring>
const int M = 30005;
int pile[M], under[M];
int bottom(int x) {
    if (pile[x] < 0) return x;
    int r = bottom(pile[x]);
    under[x] += under[pile[x]];
    return pile[x] = r;
}
int main() {
    int p, x, y;
    char op[4];
    while (~scanf("%d", &p)) {
        memset(pile, -1, sizeof(pile));
        memset(under, 0, sizeof(under));
        while (p--) {
            scanf("%s%d", op, &x);
            if (op[0] == 'C') {
                bottom(x);
                printf("%d\n", under[x]);
                continue;
            }
            scanf("%d", &y);
            int a = bottom(x), b = bottom(y);
            if (a == b) continue;
            under[a] = -pile[b];  // unnamed: under[a] = -pile[a];
            pile[b] += pile[a];
            pile[a] = b;
        }
    }
}
