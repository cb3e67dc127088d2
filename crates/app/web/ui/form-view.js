// A view that is a form, with the engine's answer to it below.

import { Controls } from "./controls.js";
import { box, fill } from "./dom.js";
import { Status } from "./status.js";

/**
 * @template {Address} State
 * @param {Session<State>} session
 * @param {(controls: Controls<State>) => HTMLElement[]} form
 * @param {(state: State, status: Status, result: HTMLElement) => void} answer Called at each change, with `result` empty.
 */
export function formView(session, form, answer) {
  const controls = new Controls(session);
  const status = new Status(session);
  const result = box("stack");
  return {
    element: box("stack", ...form(controls), status.element, result),
    /** @param {State} state */
    show(state) {
      controls.show(state);
      fill(result);
      answer(state, status, result);
    },
  };
}
