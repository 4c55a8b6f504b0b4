// {"format": "grid", "inputs": ["3 5\n1 1 D\n1 1 R\n1 2 D\n2 1 R\n2 2 D\n", "3 4\n1 1 R\n2 2 R\n1 2 D\n2 1 D\n"], "arrays": []}
#include <iostream>
using namespace std;
int n, m, p[40010];
int get(int x, int y)
{
    return (x - 1) * n + y;
}
int find(int x)
{
    if (p[x] != x) p[x] = find(p[x]);
    return p[x];
}
int main()
{
    cin >> n >> m;
    for (int i = 1; i <= n * n; i ++ ) p[i] = i;  // bug: for (int i = 1; i <= n; i ++ ) p[i] = i;
    int res = 0;
    for (int i = 1; i <= m; i ++ )
    {
        int x, y;
        char d;
        cin >> x >> y >> d;
        int a = get(x, y);
        int b = d == 'D' ? get(x + 1, y) : get(x, y + 1);
        int pa = find(a), pb = find(b);
        if (pa == pb)
        {
            res = i;
            break;
        }
        p[pa] = pb;
    }
    if (res) cout << res << endl;
    else cout << "draw" << endl;
    return 0;
}
