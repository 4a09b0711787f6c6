/** For `vi.mock`: the module of the real `step`, with a `counter` of its calls. */
export function countedStep({ step }) {
  const counter = { steps: 0 };
  return {
    counter,
    step(world, inputs, events) {
      counter.steps++;
      step(world, inputs, events);
    },
  };
}
