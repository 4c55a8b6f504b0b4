declare module "union-find" {
  export default class UnionFind {
    constructor(count: number);
    find(node: number): number;
    link(a: number, b: number): void;
  }
}
