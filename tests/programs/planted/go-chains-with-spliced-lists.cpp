// {"format": "infinite-go", "inputs": ["1\n8\n1 1\n1 3\n1 2\n2 3\n2 1\n3 1\n2 2\n3 2\n"], "arrays": ["air"]}
#include <iostream>
#include <list>
#include <unordered_map>
#include <vector>
using namespace std;

struct Chains {
    vector<int> up, air;
    vector<list<long>> cells;

    int add(long cell, int free) {
        int k = up.size();
        up.push_back(k);
        air.push_back(free);
        cells.push_back({cell});
        return k;
    }
    int top(int v) {
        if (up[v] != v) up[v] = top(up[v]);
        return up[v];
    }
    void join(int u, int v) {
        u = top(u);
        v = top(v);
        if (cells[u].size() < cells[v].size()) swap(u, v);
        if (u != v) cells[u].splice(cells[u].end(), cells[v]);
        up[v] = u;
        if (u != v) air[u] += air[v];  // bug: air[u] += air[v];
    }
};

const long W = 1L << 31;

int main() {
    int games;
    cin >> games;
    while (games--) {
        int n;
        cin >> n;
        Chains g;
        unordered_map<long, int> stone;
        auto around = [](long p) {
            vector<long> out = {p + W, p + 1};
            if (p / W > 1) out.push_back(p - W);
            if (p % W > 1) out.push_back(p - 1);
            return out;
        };
        auto capture = [&](int v) {
            int r = g.top(v);
            if (g.air[r] > 0) return;
            for (long p : g.cells[r]) stone.erase(p);
            for (long p : g.cells[r])
                for (long q : around(p))
                    if (stone.count(q)) g.air[g.top(stone[q])] += 1;
        };
        for (int i = 0; i < n; i++) {
            long r, c;
            cin >> r >> c;
            long p = r * W + c;
            int free = 0;
            for (long q : around(p)) free += !stone.count(q);
            stone[p] = g.add(p, free);
            for (long q : around(p)) {
                if (!stone.count(q)) continue;
                g.air[g.top(stone[q])] -= 1;
                if (stone[q] % 2 == i % 2) g.join(stone[q], i);
            }
            for (long q : around(p))
                if (stone.count(q) && stone[q] % 2 != i % 2) capture(stone[q]);
            capture(i);
        }
        int left[2] = {0, 0};
        for (auto &s : stone) left[s.second % 2]++;
        cout << left[0] << " " << left[1] << endl;
    }
}
