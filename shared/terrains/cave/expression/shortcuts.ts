// Faster ways to the same values. A standalone module does without them, to stay small.
import { borrowValues, evaluate, spread, type Form, type Term, type Values } from './evaluate';
import { add } from './operations';

/** The commonest operation, in a loop of its own that the JavaScript engine can compile to plain additions. */
export function sumOf(left: Term, right: Term): Form {
  return (scope, p) => {
    const a = evaluate(left, scope, p);
    const b = evaluate(right, scope, p);
    return typeof a === 'number' && typeof b === 'number' ? add(a, b) : addEach(spread(a), spread(b));
  };
}

function addEach(a: Int32Array, b: Int32Array): Int32Array {
  const values = borrowValues();
  for (let i = 0; i < values.length; i++) {
    const sum = a[i] + b[i];
    values[i] = (sum | 0) === sum ? sum : add(a[i], b[i]);
  }
  return values;
}

/** The floor is run straight after the roof, whose values are still there to use if p is the same. */
export function onceForBothSides(call: Form): Form {
  let values: Values = 0;
  let positions: Values | undefined;
  return (scope, p) => {
    if (scope.drawing.side === 0 || p !== positions) values = call(scope, p);
    positions = p;
    return values;
  };
}
