// problem: luogu; forest: data_
#include <array>
#include <cassert>
#include <iostream>
#include <utility>
template <typename T, int N> class DSU {
  public:
    DSU() { data_.fill(-1); }
    T leader(T a);
    T operator[](T a) { return leader(a); }
    void merge(T a, T b) {
        if ((a = leader(a)) == (b = leader(b))) return;
        if (-data_[a] < -data_[b]) std::swap(a, b);
        data_[a] += data_[b];
        data_[b] = a;
    }

  private:
    std::array<T, N> data_;
};
template <typename T, int N> T DSU<T, N>::leader(T a) {
    assert(0 <= a && a < N);
    return data_[a] < 0 ? a : (data_[a] = leader(data_[a]));
}
DSU<short, 64> sets;
int main() {
    int n, m;
    std::cin >> n >> m;
    for (int z, x, y; std::cin >> z >> x >> y;)
        if (z == 1) sets.merge(x, y);
        else std::cout << (sets[x] == sets[y] ? 'Y' : 'N') << std::endl;
}
