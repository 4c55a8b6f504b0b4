// {"inputs": ["4 7\n10 20 30 40\nJ 0 1\nQ 0\nJ 2 3\nJ 1 3\nQ 3\nA 1 5\nQ 2\n"], "arrays": ["total", "height"]}
#include <iostream>
#include <vector>
using namespace std;

struct Player {
    Player *captain;
    long total;
    int height;
    Player(long score) : captain(nullptr), total(score), height(0) {}
};

Player *findCaptain(Player *p) {
    if (p->captain == nullptr) {
        return p;
    }
    p->captain = findCaptain(p->captain);
    return p->captain;
}

void joinTeams(Player *p, Player *q) {
    Player *first = findCaptain(p);
    Player *second = findCaptain(q);
    if (first == second) {
        return;
    }
    if (first->height < second->height) {
        first->captain = second;
        second->total += first->total;
    } else {
        second->captain = first;
        first->total += second->total;  // bug: first->total += q->total;
        if (first->height == second->height) {
            first->height++;
        }
    }
}

int main() {
    int n, commands;
    cin >> n >> commands;
    vector<Player *> players;
    for (int i = 0; i < n; i++) {
        long score;
        cin >> score;
        players.push_back(new Player(score));
    }
    for (int i = 0; i < commands; i++) {
        char kind;
        int a, b;
        cin >> kind >> a;
        if (kind == 'J') {
            cin >> b;
            joinTeams(players[a], players[b]);
        } else if (kind == 'A') {
            cin >> b;
            findCaptain(players[a])->total += b;
        } else {
            cout << findCaptain(players[a])->total << endl;
        }
    }
    return 0;
}
