// {"format": "parity", "inputs": ["6\n8\n1 6 even\n1 3 odd\n5 6 even\n5 6 even\n3 6 even\n4 5 odd\n4 6 even\n4 5 odd\n"], "arrays": ["odd"]}
#include <iostream>
#include <map>
#include <string>
#include <vector>
using namespace std;

class Prefixes {
    map<int, int> index;
    vector<int> link, odd;
    int node(int point) {
        if (!index.count(point)) {
            int k = link.size();
            index[point] = k;
            link.push_back(k);
            odd.push_back(0);
        }
        return index[point];
    }
    int climb(int v, int &acc) {
        while (link[v] != v) {
            int p = link[v];
            odd[v] ^= odd[p];  // bug: odd[v] ^= odd[link[p]];
            link[v] = link[p];
            acc ^= odd[v];
            v = link[v];
        }
        return v;
    }

public:
    bool claim(int l, int r, int w) {
        int a = climb(node(l - 1), w);
        int b = climb(node(r), w);
        if (a == b) return w == 0;
        link[a] = b;
        odd[a] = w;
        return true;
    }
};

int main() {
    int len, k;
    while (cin >> len && len != -1 && cin >> k) {
        Prefixes s;
        int good = k;
        for (int i = 0; i < k; i++) {
            int l, r;
            string word;
            cin >> l >> r >> word;
            if (good == k && !s.claim(l, r, word == "odd")) good = i;
        }
        cout << good << "\n";
    }
}
