export interface Line {
  source: string;
  depth: number;
  /** Only a user's own lines are spoken of by number. */
  number?: number;
  isRunning: boolean;
  /** It called the function that is running. */
  isCalling: boolean;
  /** It is the line that a mistake has changed. */
  isChanged: boolean;
}

export interface ListedFunction {
  /** As the listing writes it, and then as it is called in any book. */
  names: string[];
  lines: Line[];
}
