// problem: luogu; forest: parent
#include <iostream>
#include <vector>
struct Node {
    Node* parent = this;
    int size = 1;
    Node* root() { return parent == this ? this : parent = parent->root(); }
};
int main() {
    int n, m, z, x, y;
    std::cin >> n >> m;
    std::vector<Node*> nodes(n + 1);
    for (int i = 1; i <= n; i++) nodes[i] = new Node;
    while (std::cin >> z >> x >> y) {
        Node *a = nodes[x]->root(), *b = nodes[y]->root();
        if (z == 2) std::cout << (a == b ? "Y\n" : "N\n");
        else if (a != b) {
            a->parent = b;
            b->size += a->size;
        }
    }
}
