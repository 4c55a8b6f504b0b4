// {"inputs": ["5 10\n1 0 3\n0 4 2 -8\n1 3 2\n0 2 0 10\n0 1 4 -6\n0 3 4 5\n0 3 1 11\n1 1 4\n1 2 4\n1 1 4\n"], "arrays": ["diff_weight"]}
#include <iostream>
#include <vector>
using namespace std;

template <typename Abel>
class Potential {
    vector<int> data;
    vector<Abel> diff_weight;

public:
    Potential(int n) : data(n, -1), diff_weight(n, 0) {}
    int root(int x) {
        if (data[x] < 0) return x;
        int r = root(data[x]);
        diff_weight[x] += diff_weight[data[x]];
        data[x] = r;
        return r;
    }
    Abel weight(int x) {
        root(x);
        return diff_weight[x];
    }
    void relate(int x, int y, Abel w) {
        w += weight(x) - weight(y);
        x = root(x);
        y = root(y);
        if (x == y) return;
        if (data[x] > data[y]) swap(x, y), w = -w;  // unnamed 32: if (data[x] > data[y]) swap(x, y);
        data[x] += data[y];
        data[y] = x;
        diff_weight[y] = w;
    }
};

int main() {
    int n, q;
    cin >> n >> q;
    Potential<long long> uf(n);
    for (int i = 0; i < q; ++i) {
        int type, x, y;
        cin >> type >> x >> y;
        if (type == 0) {
            long long z;
            cin >> z;
            uf.relate(x, y, z);
        } else if (uf.root(x) == uf.root(y)) {
            cout << uf.weight(y) - uf.weight(x) << endl;
        } else {
            cout << "?" << endl;
        }
    }
}
