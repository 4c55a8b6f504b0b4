import { nothing } from "lit-html";
import type { Panels } from "../../panels/panels.js";
import { Parts } from "../../panels/parts.js";
import { remembered } from "../../support/remembered.js";
import { recordedIn } from "../recorded.js";
import { cellTools } from "./cells.js";
import { emptyNote, forestMenu } from "./findings.js";
import { ProgramPanel } from "./program-panel.js";

const programPanelOf = remembered(({ context }: Panels) => new ProgramPanel(context));

/** The parts that a recording has in place of a game's. Any layout can arrange them. */
export class RecordingParts extends Parts {
  override forests(): unknown {
    const { state } = this.view;
    return super.forests(false, { tools: forestMenu(this.context, state), overlay: emptyNote(state) });
  }

  override array(): unknown {
    const { state, layout } = this.view;
    if (!this.has("array") || !recordedIn(state).variable) return nothing;
    return [super.array(), layout === "present" ? nothing : cellTools(this.context, state)];
  }

  override code(): unknown {
    const { state, layout, isEditable } = this.view;
    const hasResults = layout === "program";
    const options = { isEditable: isEditable && hasResults, hasResults };
    return this.has("code") ? programPanelOf(this.panels).render(state, options) : nothing;
  }

  override codeMenus(): unknown {
    return nothing;
  }

  /** Where the program can be edited, the row that runs it. */
  bar(): unknown {
    return programPanelOf(this.panels).bar(this.view.state, this.view.isEditable && this.has("code"));
  }
}
