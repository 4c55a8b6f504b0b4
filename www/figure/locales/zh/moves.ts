import { mistakesWith } from "./mistakes.js";

/** What Chinese calls a game's move: 条 and 边 for an edge. 手 needs no noun after it. */
export interface MoveName {
  measure: string;
  noun?: string;
}

/** The interface's words that name a move. */
export function moveWords({ measure, noun = "" }: MoveName) {
  const unit = measure + noun;
  return {
    cameraKeys: `加号和减号缩放，W A S D 平移，0 显示全部，F 跟随当前${noun || `一${measure}`}。`,
    position: (move: number, last: number): string => `第 ${move} / ${last} ${unit}`,
    afterMove: (move: number, text: string): string => `第 ${move} ${unit}之后：${text}`,
    afterMoves: (first: number, last: number): string => `第 ${first} 到 ${last} ${unit}之后`,
    duringMove: (move: number, text: string): string => `第 ${move} ${unit}：${text}`,
    mistakes: mistakesWith(unit),
    paces: { step: "逐步", moment: "逐段", move: `逐${unit}` },
    goTo: `跳到第几${unit}`,
    perMove: { hops: `每${unit}跳数`, accesses: `每${unit}访问数组次数` },
    follow: `跟随当前${noun || `一${measure}`}`,
    nextMove: `下一${unit}`,
    dropped: (moves: number): string => `这一${unit}替换了之后的 ${moves} ${unit}，撤销可以找回。`,
    unplayed: (moves: number): string => `之后的 ${moves} ${unit}不再执行。`,
    cut: (moves: number): string => `只演示输入的前 ${moves} ${unit}。`,
    stopped: (move: number): string => `达到上限，停在第 ${move} ${unit}之后。`,
    rivalWaits: `为了不泄露答案，B 会等 A 完成这一${unit}。`,
  };
}
