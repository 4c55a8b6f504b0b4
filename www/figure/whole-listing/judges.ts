// A `Game` does not name its judges, so that they stay out of `rootward.js`.

import type { Format } from "../engine/types.js";
import { judges as cells } from "../games/cells/judges.js";
import { judges as galaxy } from "../games/galaxy/judges.js";
import { judges as go } from "../games/go/judges.js";
import { judges as grid } from "../games/grid/judges.js";
import { judges as kruskal } from "../games/kruskal/judges.js";
import { judges as relations } from "../games/relations/judges.js";
import { judges as sets } from "../games/sets/judges.js";
import type { Judge } from "../listings/judge.js";

export const JUDGES: Partial<Record<Format, Judge>> = {
  ...grid,
  ...go,
  ...sets,
  ...kruskal,
  ...relations,
  ...galaxy,
  ...cells,
};
