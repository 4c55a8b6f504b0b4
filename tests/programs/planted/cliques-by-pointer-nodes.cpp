// {"inputs": ["6 7\n1 2\n5 2\n6 5\n1 3\n2 4\n3 4\n4 5\n"], "arrays": ["people", "edges"]}
#include <iostream>
#include <vector>
using namespace std;

struct Member {
    Member *parent = nullptr;
    long long people = 1;
    long long edges = 0;
};

Member *representative(Member *m) {
    if (m->parent == nullptr) {
        return m;
    }
    m->parent = representative(m->parent);
    return m->parent;
}

void befriend(Member *first, Member *second) {
    Member *a = representative(first);
    Member *b = representative(second);
    if (a == b) {
        a->edges++;
        return;
    }
    b->parent = a;
    a->people += b->people;
    a->edges += b->edges + 1;  // bug: a->edges += 1;
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<Member> club(n);
    for (int i = 0; i < m; i++) {
        int u, v;
        cin >> u >> v;
        befriend(&club[u - 1], &club[v - 1]);
    }
    long long missing = 0;
    for (Member &x : club) {
        if (x.parent == nullptr) {
            missing += x.people * (x.people - 1) / 2 - x.edges;
        }
    }
    cout << missing << endl;
    return 0;
}
