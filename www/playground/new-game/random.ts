import type { Format, Game } from "rootward";
import * as checker from "../../figure/engine/checker.js";

/** A game that can be made up, as a user's own program cannot. */
export type BoardGame = Exclude<Game, "program">;

export const SIZES: Record<BoardGame, { usual: number; most: number; mostEmpty?: number }> = {
  grid: { usual: 6, most: 1000 },
  // An empty board is written as SGF, which has letters for no more.
  go: { usual: 7, most: 100, mostEmpty: 52 },
  sets: { usual: 16, most: 200_000 },
  kruskal: { usual: 9, most: 100_000 },
  relations: { usual: 8, most: 50_000 },
  cells: { usual: 6, most: 1000 },
};

export function emptyGame(game: BoardGame, size: number): { text: string; format: Format } {
  const games = {
    grid: { format: "grid", text: `${size} 0` },
    go: { format: "sgf", text: `(;SZ[${size}])` },
    sets: { format: "script", text: `nodes 1..${size}` },
    kruskal: { format: "edges", text: `${size} 0` },
    relations: { format: "food-chain", text: `${size} 0` },
    cells: { format: "percolation", text: `${size}` },
  } as const;
  return games[game];
}

export const randomGame = (game: BoardGame, size: number, seed: number): { text: string; format: Format } =>
  checker.randomGame(emptyGame(game, size).format, size, seed);
