// {"format": "infinite-go", "inputs": ["1\n14\n2 2\n1 4\n3 4\n3 2\n2 4\n3 1\n2 1\n2 3\n4 3\n1 3\n4 1\n1 2\n4 2\n3 3\n"], "arrays": ["air"]}
#include <iostream>
#include <map>
#include <vector>
using namespace std;
typedef pair<long, long> Point;

struct Stone {
    Stone *boss;
    int air, side;
    Point where;
    vector<Stone *> team;
    Stone(Point p, int s) : boss(this), air(0), side(s), where(p), team(1, this) {}
};
map<Point, Stone *> board;
int alive[2];
int step[5] = {0, 1, 0, -1, 0};

Stone *leader(Stone *s) {
    if (s->boss != s) s->boss = leader(s->boss);
    return s->boss;
}
vector<Stone *> touching(Point p) {
    vector<Stone *> out;
    for (int k = 0; k < 4; k++) {
        Point q(p.first + step[k], p.second + step[k + 1]);
        if (board.count(q)) out.push_back(board[q]);
    }
    return out;
}
void combine(Stone *a, Stone *b) {
    if (a == b) return;
    if (a->team.size() < b->team.size()) swap(a, b);
    b->boss = a;
    a->air += b->air;
    for (Stone *s : b->team) a->team.push_back(s);
}
void takeIfDead(Stone *s) {
    Stone *g = leader(s);  // bug 40: Stone *g = s->boss;
    if (g->air > 0) return;
    for (Stone *m : g->team) alive[m->side] -= board.erase(m->where);
    for (Stone *m : g->team)
        for (Stone *o : touching(m->where)) leader(o)->air++;
    g->team.clear();
}
int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        int n;
        cin >> n;
        board.clear();
        alive[0] = alive[1] = 0;
        for (int i = 0; i < n; i++) {
            Point p;
            cin >> p.first >> p.second;
            Stone *s = new Stone(p, i % 2);
            vector<Stone *> near = touching(p);
            s->air = 2 + (p.first > 1) + (p.second > 1) - (int)near.size();
            board[p] = s;
            alive[s->side]++;
            for (Stone *o : near) leader(o)->air--;
            for (Stone *o : near)
                if (o->side == s->side) combine(leader(s), leader(o));
            for (Stone *o : near)
                if (o->side != s->side) takeIfDead(o);
            takeIfDead(s);
        }
        cout << alive[0] << ' ' << alive[1] << endl;
    }
}
