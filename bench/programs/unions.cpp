// Counts the sets after the unions on standard input, with union by size and path compression.
#include <bits/stdc++.h>
using namespace std;

const int MOST = 1000005;
int parent[MOST], weight[MOST];

int find(int x) { return parent[x] == x ? x : parent[x] = find(parent[x]); }

int main() {
  int sets, unions, a, b;
  scanf("%d%d", &sets, &unions);
  for (int i = 0; i < sets; i++) parent[i] = i, weight[i] = 1;
  while (scanf("%d%d", &a, &b) == 2) {
    a = find(a), b = find(b);
    if (a == b) continue;
    if (weight[a] < weight[b]) swap(a, b);
    parent[b] = a;
    weight[a] += weight[b];
    sets--;
  }
  printf("%d\n", sets);
}
