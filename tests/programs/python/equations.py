# problem: equations; forest: f
class Solution:
    def equationsPossible(self, equations: List[str]) -> bool:
        f = {letter: letter for letter in string.ascii_lowercase}
        def find(x):
            if x != f[x]:
                f[x] = find(f[x])
            return f[x]
        for a, sign, _, b in equations:
            if sign == "=":
                f[find(a)] = find(b)
        return not any(sign == "!" and find(a) == find(b) for a, sign, _, b in equations)
