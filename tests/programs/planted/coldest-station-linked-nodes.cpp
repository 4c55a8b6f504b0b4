// {"inputs": ["4 6\n3 7 -2 5\n1 1 2\n2 1\n1 3 4\n1 2 4\n2 4\n2 1\n"], "arrays": ["coldest", "members"]}
#include <algorithm>
#include <iostream>
#include <vector>

class Station {
public:
    Station *next = nullptr;
    int coldest = 0;
    int members = 1;

    Station *hub() {
        if (next == nullptr) return this;
        next = next->hub();
        return next;
    }
};

void connect(Station &s, Station &t) {
    Station *a = s.hub();
    Station *b = t.hub();
    if (a == b) return;
    if (a->members < b->members) std::swap(a, b);
    b->next = a;
    a->members += b->members;
    a->coldest = std::min(a->coldest, b->coldest);
}

int main() {
    int n, q;
    std::cin >> n >> q;
    std::vector<Station> net(n);
    for (Station &s : net) std::cin >> s.coldest;
    for (int i = 0; i < q; ++i) {
        int type, u, v;
        std::cin >> type >> u;
        if (type == 1) {
            std::cin >> v;
            connect(net[u - 1], net[v - 1]);
        } else {
            int answer = net[u - 1].hub()->coldest;  // bug: int answer = net[u - 1].coldest;
            std::cout << answer << '\n';
        }
    }
}
