# {"inputs": ["3 3\na b 2\nb c 3\nd e 0.5\na c\ne d\na e\n"], "arrays": ["speed"]}
class Gears:
    def __init__(self):
        self.driver = {}
        self.speed = {}

    def add(self, g):
        if g not in self.driver:
            self.driver[g] = g
            self.speed[g] = 1.0

    def motor(self, g):
        d = self.driver[g]
        if d != g:
            self.driver[g] = self.motor(d)
            self.speed[g] *= self.speed[d]  # bug: self.speed[g] = self.speed[d]
        return self.driver[g]

    def mesh(self, a, b, k):
        self.add(a)
        self.add(b)
        ma, mb = self.motor(a), self.motor(b)
        if ma != mb:
            self.driver[ma] = mb
            self.speed[ma] = k * self.speed[b] / self.speed[a]

    def ratio(self, a, b):
        if a not in self.driver or b not in self.driver:
            return -1.0
        if self.motor(a) != self.motor(b):
            return -1.0
        return self.speed[a] / self.speed[b]


if __name__ == "__main__":
    gears = Gears()
    facts, questions = map(int, input().split())
    for _ in range(facts):
        a, b, k = input().split()
        gears.mesh(a, b, float(k))
    for _ in range(questions):
        a, b = input().split()
        print(f"{gears.ratio(a, b):.3f}")
